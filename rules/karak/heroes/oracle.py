"""Taia, the oracle."""

from rules.karak.state import Skills


class Oracle(Skills):
    first_move_bonus = 1
    """Foresight."""

    extra_tokens = 1
    """Fateweaver."""
