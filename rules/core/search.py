"""Looks through the rest of a turn, best line first, and values where each line ends."""

from collections.abc import Collection, Hashable, Iterable
from heapq import heappop, heappush
from itertools import count
from math import inf, log, sqrt
from statistics import fmean, pstdev
from typing import Any

from rules.core.chance import Chance
from rules.core.game import AnyGame
from rules.core.judge import Outcomes, Table
from rules.core.network import WEIGHTS_AT_LIMIT, Features, at_limit, network_in, shares
from rules.core.result import Result
from rules.core.state import BaseAction, Decision

Chances = tuple[float, ...]
"""Each seat's chance of winning. A shared win counts as a share, so they add up to 1."""
Line = tuple[BaseAction, ...]
"""Answers that follow one another in a turn. Only the last can draw."""

STEPS_PER_TRIAL = 2
"""What playing a turn out counts for."""
FEWEST_TRIALS = 6
"""After so many, a gamble that is clearly better or worse than the rest is tried no more."""
LEAST_DOUBT = 0.05
"""The spread that is assumed of a gamble whose trials all came out alike."""
HOPELESS = -1e9
"""The strength of a seat that has resigned."""


class Search:
    """One decision, in a world that `Game.sample` has made. A step is one position that is valued."""

    def __init__(self, game: AnyGame, world: Any, budget: int, resigned: Collection[int] = ()) -> None:
        decision = game.decision(world)
        assert game.judge_type is not None
        assert decision is not None
        self.game, self.world, self.seat, self.steps_left = game, world, decision.seat, budget
        self.judge = game.judge_type(world)
        self._network, self._resigned = network_in(self.judge.package), resigned
        self._strengths: dict[Hashable, float] = {}
        self._best: dict[BaseAction, Chances] = {}
        self.lines: dict[BaseAction, Line] = {}
        """The best that was found after each answer, beginning with it. A gamble has none."""
        self._open: list[tuple[float, int, Line, Any]] = []
        self._seen: set[Hashable] = set()
        self._order = count()

    def appraise(self, actions: Iterable[BaseAction]) -> dict[BaseAction, Chances]:
        """The chances after each answer and the best that was found to follow it.

        Each is looked at once, however small the budget. Of lines that meet, only the first is followed.
        """
        actions, trials = list(actions), dict[BaseAction, list[Chances]]()
        for action in actions:
            if not self._try(self.world, (action,)):
                trials[action] = []
        kept_for_trials = 2 * self.steps_left // 3 if trials else 0
        while self._open and self.steps_left > kept_for_trials:
            *_, line, state = heappop(self._open)
            self._expand(state, line)
        self._race(trials)
        return {action: self._best[action] for action in actions}

    def as_it_stands(self) -> Chances:
        """For a turn that has not begun."""
        table = self.judge.describe(self.world, self.world.active)
        return self._shares(self._strength(features, turns_taken=0) for features in table)

    def _try(self, state: Any, line: Line) -> bool:
        """Gives the line's last answer and credits it with what follows. False if luck decides."""
        self.steps_left -= 1
        if (outcomes := self.judge.forecast(state, line[-1])) is not None:
            self._credit(line, self._expected(outcomes))
            return True
        after = self.game.copy(state)
        self.game.apply(after, self.seat, line[-1])
        while (asked := self._own_decision(after)) and len(asked.actions) == 1 and not _drew(state, after):
            line += asked.actions
            if (outcomes := self.judge.forecast(after, line[-1])) is not None:
                self._credit(line, self._expected(outcomes))
                return True
            self.game.apply(after, self.seat, line[-1])
        if _drew(state, after):
            return False
        if asked and asked.topic in self.judge.stops:
            self._pause(after, asked, line)
            return True
        if asked and self._expand(after, line):
            return True
        chances = self._play_out(after)
        if is_certain := not _drew(state, after):
            self._credit(line, chances)
        return is_certain

    def _pause(self, state: Any, asked: Decision, line: Line) -> None:
        """The turn could end here. Whether it does better to go on is looked at when its time comes."""
        chances = self._chances(self.judge.describe(state, (state.active + 1) % state.seats))
        self._credit(line, chances)
        promise = self.judge.promise(state)
        if (position := (chances, promise, len(asked.actions))) not in self._seen:
            self._seen.add(position)
            own = min(max(chances[self.seat], 1e-12), 1 - 1e-12)
            heappush(self._open, (-round(log(own / (1 - own)) + promise, 9), next(self._order), line, state))

    def _expand(self, state: Any, line: Line) -> bool:
        """Whether any way to go on could be valued without luck."""
        tried = [self._try(state, (*line, action)) for action in self.judge.options(state, state.pending)]
        return any(tried)

    def _race(self, trials: dict[BaseAction, list[Chances]]) -> None:
        """Plays each gamble out again and again, all with the same luck, while it is in doubt."""
        running, seat = list(trials), self.seat
        for number in count(1):
            for action in running:
                after = self.game.copy(self.world)
                after.chance = Chance(f"{self.world.chance.seed}/{number}")
                self.game.apply(after, seat, action)
                trials[action].append(self._play_out(after))
                self._best[action] = mean(trials[action])
            if number >= FEWEST_TRIALS and len(self._best) > 1:
                running = [action for action in running if self._is_in_doubt(action, trials[action])]
            if not running or self.steps_left <= 0:
                return

    def _is_in_doubt(self, action: BaseAction, trials: list[Chances]) -> bool:
        own = [chances[self.seat] for chances in trials]
        rival = max((each[self.seat] for other, each in self._best.items() if other != action), default=-inf)
        return abs(fmean(own) - rival) < 2 * max(pstdev(own), LEAST_DOUBT) / sqrt(len(own))

    def _play_out(self, state: Any) -> Chances:
        """Has the computer player finish the turn, for whichever seats it asks."""
        game = self.game
        self.steps_left -= STEPS_PER_TRIAL
        while (asked := game.decision(state)) and state.turns == self.world.turns:
            action = asked.actions[0]
            if len(asked.actions) > 1:
                action = game.choose(game.view(state, asked.seat), asked)
            game.apply(state, asked.seat, action)
        return self._chances(self.judge.describe(state, state.active) if asked else game.result(state))

    def _own_decision(self, state: Any) -> Decision | None:
        asked = self.game.decision(state)
        return asked if asked and asked.seat == self.seat and state.turns == self.world.turns else None

    def _credit(self, line: Line, chances: Chances) -> None:
        if (first := line[0]) not in self._best or chances[self.seat] > self._best[first][self.seat]:
            self._best[first], self.lines[first] = chances, line

    def _expected(self, outcomes: Outcomes) -> Chances:
        self.steps_left -= len(outcomes) - 1
        weighed = [[share * each for each in self._chances(end)] for share, end in outcomes if share]
        return tuple(map(sum, zip(*weighed, strict=True)))

    def _chances(self, end: Table | Result) -> Chances:
        """Once this turn is over."""
        if isinstance(end, Result):
            return won(end, self._resigned)
        return self._shares(map(self._known_strength, end))

    def _shares(self, strengths: Iterable[float]) -> Chances:
        return shares([HOPELESS if seat in self._resigned else each for seat, each in enumerate(strengths)])

    def _known_strength(self, features: Features) -> float:
        """Most moves leave the rivals' features as they were."""
        if (strength := self._strengths.get(key := tuple(features.items()))) is None:
            strength = self._strengths[key] = self._strength(features, turns_taken=1)
        return strength

    def _strength(self, features: Features, turns_taken: int) -> float:
        strength = self._network.strength(features)
        if (left := self.world.rounds_to_limit) is None:
            return strength
        pressing = at_limit(features, strength, left - turns_taken / self.world.seats)
        return network_in(self.judge.package, WEIGHTS_AT_LIMIT).strength(pressing)


def won(result: Result, resigned: Collection[int] = ()) -> Chances:
    if resigned:
        result = Result.ranked([(seat not in resigned, -place) for seat, place in enumerate(result.places)])
    return shared_by(result.winners, len(result.places))


def shared_by(winners: Collection[int], seats: int) -> Chances:
    return tuple((seat in winners) / max(1, len(winners)) for seat in range(seats))


def mean(trials: Iterable[Chances]) -> Chances:
    return tuple(map(fmean, zip(*trials, strict=True)))


def _drew(before: Any, after: Any) -> bool:
    """A card that its owner has placed, or any other secret of the sample, is no luck."""
    return bool(after.chance.counter != before.chance.counter)
