"""Computer heroes. They see the view alone, and so know only what the party has seen."""

from rules.core.state import BaseAction, Decision
from rules.heroquest.combat import Defend
from rules.heroquest.computer import errands, fight, magic
from rules.heroquest.computer.escort import follow_and_fight
from rules.heroquest.computer.outlook import Outlook
from rules.heroquest.ending import Confirm
from rules.heroquest.potions import Answer
from rules.heroquest.turn import EndTurn
from rules.heroquest.view import View

__all__ = ["choose", "follow_and_fight"]


def choose(view: View, decision: Decision) -> BaseAction:
    if decision.topic == "turn":
        outlook = Outlook(view, view.heroes[decision.seat], decision.actions)
        return (fight.next_move(outlook) if outlook.foes else errands.next_move(outlook)) or EndTurn()
    if decision.topic == "draft":
        return magic.draft(decision.actions)
    if decision.topic == "confirm_leaving":
        return Confirm(leaves=True)
    if isinstance(view.step, Defend):
        return Answer(drinks=view.step.attack.count("skull") >= min(2, view.heroes[decision.seat].body))
    return decision.actions[0]  # which saves a life, dodges to safe ground or lets the bot be Morcar
