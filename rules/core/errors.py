"""What the rules refuse."""


class IllegalAction(Exception):
    """The action is not among those listed for this seat. The state is as it was."""


class InvalidSetup(ValueError):
    """A game cannot start this way: the message names the seat count, hero, option or component."""


class InvalidSave(ValueError):
    """The text is not a saved game that this version can open."""
