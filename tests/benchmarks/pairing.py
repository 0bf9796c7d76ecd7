"""How long pairing takes: `python -m tests.benchmarks.pairing`."""

import random
import time

from rules.tournament.history import History
from rules.tournament.league import plan_league
from rules.tournament.standings import standings
from tests.rules.tournament.test_pairing import played_out, swiss_round

PLAYERS, ROUNDS = 500, 8

if __name__ == "__main__":
    for size in (2, 3, 4, 5):
        rng, history, results, slowest = random.Random(0), History(), [], 0.0
        for _ in range(ROUNDS):
            start = time.process_time()
            paired = swiss_round(range(PLAYERS), results, size, history)
            slowest = max(slowest, time.process_time() - start)
            history.add(paired)
            results += played_out(paired, rng)
        start = time.process_time()
        repeats = History(plan_league(PLAYERS, size, ROUNDS)).repeats
        print(f"tables of {size}: slowest Swiss round {slowest:.2f} s, {history.repeats} repeats;", end=" ")
        print(f"whole league {time.process_time() - start:.2f} s, {repeats} repeats")
        start = time.process_time()
        standings(range(PLAYERS), results)
        print(f"  standings {time.process_time() - start:.2f} s")
