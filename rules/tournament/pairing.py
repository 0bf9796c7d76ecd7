"""Pairing one round: Swiss, or knockout."""

from collections.abc import Mapping, Sequence
from itertools import islice
from random import Random

from rules.tournament.history import History, Pairing
from rules.tournament.seating import in_seat_order, table_sizes

REPEAT = 1000.0
"""What meeting again costs, beside the square of a difference in points."""
PASSES = 8


def swiss(
    ranked: Sequence[int], points: Mapping[int, float], size: int, history: History, seed: str
) -> Pairing:
    """Groups the players, who come best first, by points. It gives that up only to avoid a repeat."""
    sizes = table_sizes(len(ranked), size)
    playing, byes = _without_byes(ranked[::-1], sizes, history)
    queue = reversed(playing)
    tables = [list(islice(queue, each)) for each in sizes]
    _share_short_tables(tables, ranked, history)
    _avoid_repeats(tables, points, history)
    return _seated(tables, byes, history, seed)


def knockout(ranked: Sequence[int], size: int, history: History, seed: str) -> Pairing:
    """Deals the players out back and forth, so that the best meet last."""
    sizes = table_sizes(len(ranked), size)[::-1]
    playing, byes = _without_byes(ranked, sizes, history)
    tables: list[list[int]] = [[] for _ in sizes]
    queue = iter(playing)
    for seat in range(max(sizes, default=0)):
        for number in range(len(tables))[:: -1 if seat % 2 else 1]:
            tables[number] += islice(queue, int(seat < sizes[number]))
    _share_short_tables(tables, ranked, history)
    return _seated(tables, byes, history, seed)


def advancing(seats: int, top: int) -> int:
    """Every table loses somebody, or a knockout would never end."""
    return min(top, seats - 1)


def knockout_rounds(players: int, size: int, top: int) -> int:
    sizes = table_sizes(players, size)
    if len(sizes) < 2 and sum(sizes) in (0, players):
        return len(sizes)
    return 1 + knockout_rounds(players - sum(each - advancing(each, top) for each in sizes), size, top)


def _without_byes(
    candidates: Sequence[int], sizes: list[int], history: History
) -> tuple[list[int], list[int]]:
    """A bye goes to the first of those who have had fewest."""
    byes = sorted(candidates, key=history.byes.__getitem__)[: len(candidates) - sum(sizes)]
    return [player for player in candidates if player not in byes], byes


def _share_short_tables(tables: list[list[int]], ranked: Sequence[int], history: History) -> None:
    """Nobody sits at a short table while somebody at a full one has had fewer."""
    rank, had = {player: n for n, player in enumerate(ranked)}, history.short_tables
    full = max(map(len, tables), default=0)
    short_seats = [(table, n) for table in tables if len(table) < full for n in range(len(table))]
    full_seats = [(table, n) for table in tables if len(table) == full for n in range(full)]
    for table, n in sorted(short_seats, key=lambda seat: -had[seat[0][seat[1]]]):
        player = table[n]
        other, m = min(
            full_seats, key=lambda seat: (had[seat[0][seat[1]]], abs(rank[seat[0][seat[1]]] - rank[player]))
        )
        if had[other[m]] < had[player]:
            table[n], other[m] = other[m], player


def _avoid_repeats(tables: list[list[int]], points: Mapping[int, float], history: History) -> None:
    """Gives each player who would meet somebody again the best swap that there is."""
    met, had = history.met, history.short_tables

    def cost(player: int, table: list[int], instead_of: int) -> float:
        known, own = met[player], points[player]
        return sum(
            REPEAT * known.get(each, 0) + (own - points[each]) ** 2 for each in table if each != instead_of
        )

    for _ in range(PASSES):
        swapped = False
        for table, n in ((each, n) for each in tables for n in range(len(each))):
            player = table[n]
            if not any(each in met[player] for each in table):
                continue
            now, best, choice = cost(player, table, player), -1e-9, None
            for other in _nearest(tables, table):
                for m, rival in enumerate(other):
                    if len(other) == len(table) or had[rival] == had[player]:
                        change = (
                            cost(rival, table, player)
                            + cost(player, other, rival)
                            - now
                            - cost(rival, other, rival)
                        )
                        best, choice = (change, (other, m)) if change < best else (best, choice)
            if choice:
                table[n], choice[0][choice[1]], swapped = choice[0][choice[1]], player, True
        if not swapped:
            return


def _nearest(tables: list[list[int]], table: list[int], most: int = 24) -> list[list[int]]:
    """Further tables differ too much in points to be worth a look."""
    at = next(n for n, each in enumerate(tables) if each is table)
    return [each for each in tables[max(0, at - most) : at + most + 1] if each is not table]


def _seated(tables: list[list[int]], byes: list[int], history: History, seed: str) -> Pairing:
    rng = Random(seed)
    return Pairing([in_seat_order(table, history, rng) for table in tables], byes)
