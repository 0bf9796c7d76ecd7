from dataclasses import FrozenInstanceError, field, replace

import pytest

from rules.core.frozen import frozen


@frozen
class Step:
    seat: int
    count: int = 1


@frozen
class Longer(Step):
    note: str = ""


def test_it_takes_arguments_and_compares_like_any_dataclass():
    assert Longer(2, note="x") == replace(Longer(seat=2, count=1), note="x") != Longer(2, 3, "x")
    assert len({Step(1), Step(1, 1), Step(2)}) == 2
    with pytest.raises(TypeError, match="missing 1 required positional argument: 'seat'"):
        Step()


def test_it_cannot_be_changed():
    with pytest.raises(FrozenInstanceError):
        Step(1).seat = 2


def test_factories_keywords_and_checks_still_work():
    @frozen
    class Made:
        cards: tuple[str, ...] = field(default_factory=tuple)

    @frozen
    class Named:
        seat: int = field(default=3, kw_only=True)

    @frozen
    class Checked(Step):
        def __post_init__(self):
            raise ValueError(f"no seat {self.seat}")

    assert (Made().cards, Named().seat) == ((), 3)
    with pytest.raises(ValueError, match="no seat 9"):
        Checked(9)
