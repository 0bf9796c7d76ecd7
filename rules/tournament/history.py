"""What the rounds so far have dealt each player."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class Pairing:
    tables: list[list[int]]
    """Each in seat order."""
    byes: list[int] = field(default_factory=list)

    def renamed(self, names: Sequence[int]) -> "Pairing":
        return Pairing([[names[n] for n in table] for table in self.tables], [names[n] for n in self.byes])

    @property
    def at_short_tables(self) -> list[int]:
        full = max(map(len, self.tables), default=0)
        return [player for table in self.tables if len(table) < full for player in table]


class History:
    def __init__(self, rounds: Sequence[Pairing] = ()) -> None:
        self.met: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.seats: defaultdict[int, Counter[int]] = defaultdict(Counter)
        self.byes: Counter[int] = Counter()
        self.short_tables: Counter[int] = Counter()
        for pairing in rounds:
            self.add(pairing)

    def add(self, pairing: Pairing) -> None:
        self.byes.update(pairing.byes)
        self.short_tables.update(pairing.at_short_tables)
        for table in pairing.tables:
            for seat, player in enumerate(table):
                self.seats[player][seat] += 1
                self.met[player].update(other for other in table if other != player)

    @property
    def repeats(self) -> int:
        """Meetings beyond each pair's first."""
        return sum(times - 1 for others in self.met.values() for times in others.values()) // 2
