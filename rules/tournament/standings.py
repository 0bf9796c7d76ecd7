"""Points and tie-breakers, in exact fractions so that equal is equal."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from itertools import groupby


@dataclass(frozen=True, slots=True)
class Played:
    """One table's result. A table of one is a bye."""

    players: Sequence[int]
    places: Sequence[int]
    scores: Sequence[float]

    def points(self, seat: int) -> Fraction:
        """From 1 for first to 0 for last, averaged over a tie. Any number may share the last place."""
        seats, place = len(self.players), self.places[seat]
        if seats == 1:
            return Fraction(1)
        average = place + Fraction(self.places.count(place) - 1, 2)
        return max(Fraction(0), (seats - average) / (seats - 1))

    def share(self, seat: int) -> Fraction:
        scores = [max(Fraction(0), Fraction(score)) for score in self.scores]
        return scores[seat] / sum(scores) if any(scores) else Fraction(1, len(scores))


@dataclass(frozen=True, slots=True)
class Standing:
    player: int
    games: int
    points: Fraction
    opponents: Fraction
    """Their average points."""
    share: Fraction
    """Of the table's score, on average."""
    head_to_head: int = 0
    """Finishes above, less finishes below, those who are tied on all of that."""

    @property
    def merit(self) -> tuple[Fraction, ...]:
        return self.points, self.opponents, self.share


def standings(players: Sequence[int], results: Sequence[Played]) -> list[Standing]:
    """Best first. The order of `players` is the lot that breaks the last ties."""
    sat: defaultdict[int, list[tuple[Played, int]]] = defaultdict(list)
    for played in results:
        for seat, player in enumerate(played.players):
            sat[player].append((played, seat))
    points = {
        each: sum((played.points(seat) for played, seat in sat[each]), Fraction())
        for each in {*players, *sat}
    }
    rows = []
    for player in players:
        games = [(played, seat) for played, seat in sat[player] if len(played.players) > 1]
        opponents = _mean(points[each] for played, _ in games for each in played.players if each != player)
        rows.append(
            Standing(
                player, len(games), points[player], opponents, _mean(played.share(n) for played, n in games)
            )
        )
    ranked = []
    for _, group in groupby(sorted(rows, key=lambda row: row.merit, reverse=True), key=lambda row: row.merit):
        tied = {row.player: row for row in group}
        met = (
            replace(row, head_to_head=sum(_lead(*game, tied) for game in sat[row.player]))
            for row in tied.values()
        )
        ranked += sorted(met, key=lambda row: -row.head_to_head)
    return ranked


def _lead(played: Played, seat: int, rivals: dict[int, Standing]) -> int:
    own, others = played.places[seat], zip(played.players, played.places, strict=True)
    return sum((own < place) - (own > place) for player, place in others if player in rivals)


def _mean(values: Iterable[Fraction]) -> Fraction:
    listed = list(values)
    return sum(listed, Fraction()) / (len(listed) or 1)
