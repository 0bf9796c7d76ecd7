"""How many sit at each table, in which order, and as whom."""

from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import permutations
from random import Random

from rules.tournament.history import History

LEAST_SEATS = 2
FIRST_SEAT_WEIGHT = 100
HERO_TRIES = 20


def table_sizes(players: int, size: int) -> list[int]:
    """As few tables as hold everyone, largest first and within one seat of each other.

    Whoever is left over has a bye. That happens only when a table would seat one.
    """
    if not (count := min(-(-players // size), players // LEAST_SEATS)):
        return []
    each, extra = divmod(min(players, count * size), count)
    return [each + 1] * extra + [each] * (count - extra)


def in_seat_order(table: Sequence[int], history: History, rng: Random) -> list[int]:
    """Whoever has started least starts, and everyone gets the seat that they have had least."""

    def familiarity(order: Sequence[int]) -> int:
        seats = history.seats
        return FIRST_SEAT_WEIGHT * seats[order[0]][0] + sum(
            seats[player][n] for n, player in enumerate(order)
        )

    return list(min(permutations(rng.sample(table, len(table))), key=familiarity))


def deal(
    table: Sequence[int], heroes: Sequence[str], played: Mapping[int, Counter[str]], rng: Random
) -> list[str]:
    """A hero for each seat, new to its player wherever that can be."""

    def attempt() -> list[str]:
        free, dealt = rng.sample(heroes, len(heroes)), {}
        for player in rng.sample(table, len(table)):
            dealt[player] = min(free, key=played[player].__getitem__)
            free.remove(dealt[player])
        return [dealt[player] for player in table]

    attempts = (attempt() for _ in range(HERO_TRIES))
    return min(
        attempts, key=lambda dealt: sum(played[each][hero] for each, hero in zip(table, dealt, strict=True))
    )
