"""What every game's small table for rule tests can do."""


class BaseBoard:
    """Set the position up by hand, then `do` actions."""

    def __init__(self, game, setup):
        self.game, self.state, self.events = game, game.new(setup), []

    @property
    def decision(self):
        self.game.settle(self.state)
        return self.state.pending

    @property
    def actions(self):
        return self.decision.actions

    def offers(self, kind):
        return [action for action in self.actions if isinstance(action, kind)]

    def apply(self, action):
        self.events += self.game.apply(self.state, self.decision.seat, action)

    def do(self, *actions):
        """Each action, with every lone answer inside a turn after it, as a table would."""
        for action in actions:
            self.apply(action)
            while (asked := self.decision) and len(asked.actions) == 1:
                if asked.topic == "turn" or asked.ask:
                    break
                self.apply(asked.actions[0])

    def told(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def last(self, kind):
        return self.told(kind)[-1]
