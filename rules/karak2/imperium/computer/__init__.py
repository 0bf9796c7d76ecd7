"""Karak 2's computer player, taught the crown, the new pieces and the new heroes."""

from rules.core.state import BaseAction, Decision
from rules.karak2.computer.answers import worth_of_answer
from rules.karak2.computer.fights import Fights
from rules.karak2.imperium.computer import answers as answers  # enters the new answers
from rules.karak2.imperium.computer.contests import worth_in_contest
from rules.karak2.imperium.computer.route import ImperialRoute
from rules.karak2.imperium.computer.wants import ImperialWants
from rules.karak2.imperium.prospects import Prospects
from rules.karak2.turn import TakeTurn
from rules.karak2.view import View


def choose(view: View, decision: Decision) -> BaseAction:
    if len(decision.actions) == 1:
        return decision.actions[0]
    wants = ImperialWants(view, decision.seat)
    if isinstance(view.step, TakeTurn):
        return max(decision.actions, key=ImperialRoute(Fights(wants)).weigh)
    if prospects := Prospects.now(view):
        return max(decision.actions, key=lambda action: worth_in_contest(action, wants, prospects))
    return max(decision.actions, key=lambda action: worth_of_answer(action, wants))
