"""Food, wood and stone."""

from collections.abc import Iterable

from rules.core.frozen import frozen

RESOURCES = ("food", "wood", "stone")


@frozen
class Goods:
    food: int = 0
    wood: int = 0
    stone: int = 0

    @classmethod
    def of(cls, resources: Iterable[str]) -> "Goods":
        """One of each resource named, as often as it is named."""
        named = list(resources)
        return cls(*map(named.count, RESOURCES))

    def __add__(self, other: "Goods") -> "Goods":
        return Goods(self.food + other.food, self.wood + other.wood, self.stone + other.stone)

    def __sub__(self, other: "Goods") -> "Goods":
        return Goods(self.food - other.food, self.wood - other.wood, self.stone - other.stone)

    def __getitem__(self, resource: str) -> int:
        amount: int = getattr(self, resource)
        return amount

    def __bool__(self) -> bool:
        return bool(self.food or self.wood or self.stone)

    @property
    def total(self) -> int:
        return self.food + self.wood + self.stone

    @property
    def kinds(self) -> list[str]:
        """The resources of which there is at least one."""
        return [resource for resource in RESOURCES if self[resource] > 0]

    def covers(self, cost: "Goods") -> bool:
        return self.food >= cost.food and self.wood >= cost.wood and self.stone >= cost.stone
