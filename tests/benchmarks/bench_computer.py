"""A computer turn: every view, choice and move from the start of one turn to the start of the next."""

from collections import Counter
from statistics import median, quantiles

from rules import GAMES, Setup
from tests.benchmarks.report import Row, timed

GAMES_PER_SEAT_COUNT = 3
MOST_ROUNDS = 300
TARGETS_MS = {"heroquest": 20}


def measure():
    for game in GAMES.values():
        turns = [
            1000 * seconds
            for seats in game.seats
            for number in range(GAMES_PER_SEAT_COUNT)
            for seconds in turn_times(
                game, Setup(seats=seats, seed=f"bench {number}", round_limit=MOST_ROUNDS)
            )
        ]
        yield Row(
            f"Computer turn, {game.id}, median", median(turns), "ms", "under", TARGETS_MS.get(game.id, 5)
        )
        yield Row(f"Computer turn, {game.id}, p99", quantiles(turns, n=100)[-1], "ms")


def turn_times(game, setup):
    state, spent = game.new(setup), Counter()

    def move(decision):
        game.apply(state, decision.seat, game.choose(game.view(state, decision.seat), decision))

    while decision := game.decision(state):
        spent[decision.turn] += timed(move, decision)[0]
    return spent.values()
