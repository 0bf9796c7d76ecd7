"""A finished game through the coach's eyes: who led when, what luck did, and what each choice cost."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from heapq import nlargest
from typing import Any

from bot.manifest import manifest_of
from bot.tables.history import History, history_in
from bot.tables.log import Moved, SeatChanged
from bot.tables.model import Table
from bot.tables.record import record_of
from bot.tables.saved import SavedTable
from rules import Advice, Coach
from rules.core.coach import BUDGET
from rules.core.search import Chances
from rules.core.state import BaseAction, GameState

QUICK_BUDGET = 30
"""For the pass over all moves."""
CANDIDATES = 6
"""So many of each seat's costliest choices are then weighed again, with the coach's full budget."""
MOST_MOVES = 600
"""Of a longer game, only the last so many choices and draws are weighed."""
LEAST_COST = 0.01
"""A choice that gives away less of the chance of winning is a good one."""
LEAST_MISTAKE = 0.02
"""A smaller one is within the coach's own error, and teaches nothing."""


@dataclass(frozen=True, slots=True)
class Mistake:
    index: int
    """Of its move in the history, by which a button names it."""
    seat: int
    round: int
    view: Any
    """The seat's own, as it decided."""
    played: Advice
    better: Advice

    @property
    def cost(self) -> float:
        return max(0, self.better.chance - self.played.chance)


@dataclass(frozen=True, slots=True)
class Review:
    chances: list[Chances]
    """At the start of each round."""
    first_round: int
    luck: list[float]
    """By seat, what all rolls and draws did to its chance, its rivals' among them. The sum is rough."""
    choices: list[list[bool]]
    """By seat, whether each of its player's own choices was good."""
    mistakes: list[Mistake]
    """Each person's costliest, all in one list with the worst first. No two teach the same."""
    since_round: int | None
    until_round: int | None
    """These two are set if earlier or later moves were not weighed."""


@dataclass(slots=True)
class _Move:
    history: History
    index: int
    entry: Moved
    action: BaseAction
    is_choice: bool
    cost: float = 0

    def state(self, *, after: bool = False) -> GameState:
        state: GameState = self.history.game.load(self.history.snapshot(self.index - 1 + after))
        return state

    def weigh(self, budget: int) -> Mistake:
        """Sets the cost."""
        coach, state, seat = _coach(self.history, self.index, budget), self.state(), self.entry.seat
        (best,) = coach.advise(state, 1)
        chance = best.chance if best.action == self.action else coach.after(state, self.action)[seat]
        played = Advice(self.action, chance)
        mistake = Mistake(self.index, seat, state.round, coach.game.view(state, seat), played, best)
        self.cost = mistake.cost
        return mistake

    def luck(self) -> list[float]:
        coach = _coach(self.history, self.index)
        expected = coach.after(self.state(), self.action)
        got = coach.chances(self.state(after=True), self.entry.seat)
        return [new - old for old, new in zip(expected, got, strict=True)]


def review_of(saved: SavedTable) -> Review:
    """The table is finished, has a coach, and was read with its whole log."""
    history, seats = history_in(record_of(saved)), range(len(saved.table.seats))
    rounds = history.rounds()
    ends_early = history.resumes == len(rounds)
    first = 0 if ends_early else history.resumes or 0  # of the latest stretch without a gap
    all_moves = [move for move in _moves(history, saved.table) if move.index >= first]
    moves = all_moves[-MOST_MOVES:]
    draws = [move.luck() for move in moves if move.entry.draws]
    choices = [move for move in moves if move.is_choice]
    for move in choices:
        move.weigh(QUICK_BUDGET)
    own = [move for move in choices if move.cost and move.entry.by == "person"]
    mistakes = [each for seat in seats for each in _worst([move for move in own if move.entry.seat == seat])]
    starts = [rounds.index(each, first) for each in dict.fromkeys(rounds[first:])]
    return Review(
        chances=[_coach(history, n).chances(history.game.load(history.snapshot(n))) for n in starts],
        first_round=min(rounds[first:], default=1),
        luck=[sum(draw[seat] for draw in draws) for seat in seats],
        choices=[[move.cost < LEAST_COST for move in choices if move.entry.seat == seat] for seat in seats],
        mistakes=sorted(mistakes, key=_cost, reverse=True),
        since_round=rounds[moves[0].index] if moves and (first or moves != all_moves) else None,
        until_round=max(rounds, default=1) if ends_early else None,
    )


def _coach(history: History, index: int, budget: int = QUICK_BUDGET) -> Coach:
    """It knows who had resigned by then."""
    changes = (entry for entry in history.entries[:index] if isinstance(entry, SeatChanged))
    return Coach(history.game, budget, tuple(each.seat for each in changes if each.change == "resigned"))


def _moves(history: History, table: Table) -> Iterator[_Move]:
    """Those with a choice or a draw, if today's rules still allow them."""
    game = history.game
    for index, entry in enumerate(history.entries):
        if not isinstance(entry, Moved) or index in (0, history.resumes):
            continue
        asked = game.decision(game.load(history.snapshot(index - 1)))
        action = game.action_type.from_json(entry.action)
        if asked and action in asked.actions and not isinstance(action, manifest_of(game.id).settings):
            own = "computer" if table.seats[entry.seat].person is None else "person"
            is_choice = len(asked.actions) > 1 and entry.by == own
            if is_choice or entry.draws:
                yield _Move(history, index, entry, action, is_choice)


def _worst(moves: Sequence[_Move]) -> list[Mistake]:
    """Of one seat. A chance that is missed at every step of a turn, or turn after turn, is one lesson."""
    by_turn = {move.history.turn(move.index - 1): move for move in sorted(moves, key=_cost)}
    candidates = nlargest(CANDIDATES, by_turn.values(), key=_cost)
    weighed = sorted((move.weigh(BUDGET) for move in candidates), key=_cost)
    return list({each.better.action: each for each in weighed if each.cost >= LEAST_MISTAKE}.values())


def _cost(choice: _Move | Mistake) -> float:
    return choice.cost
