"""Computer heroes. They see the view alone, and so know only what the party has seen."""

from rules.core.state import BaseAction, Decision
from rules.heroquest.attacking import Attack
from rules.heroquest.computer.escort import follow_and_fight
from rules.heroquest.ending import Confirm, Leave
from rules.heroquest.searching import SearchTraps
from rules.heroquest.view import View
from rules.heroquest.walking import HeadFor, Open

__all__ = ["choose", "follow_and_fight"]


def choose(view: View, decision: Decision) -> BaseAction:
    if decision.topic == "confirm_leaving":
        return Confirm(leaves=True)
    if decision.topic != "turn":
        return decision.actions[0]
    homeward = view.achieved and not view.monsters
    for action in decision.actions:
        if isinstance(action, Attack) or (isinstance(action, Leave) and view.achieved):
            return action
        if isinstance(action, HeadFor) and action.landmark == ("stairs" if homeward else "monster"):
            return action
    for action in decision.actions:
        if not (homeward or view.monsters) and (
            isinstance(action, Open | SearchTraps)
            or (isinstance(action, HeadFor) and action.landmark != "stairs")
        ):
            return action
    return decision.actions[-1]
