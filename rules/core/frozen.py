"""Frozen dataclasses for what every move makes by the dozen: actions, steps, events and decisions."""

from dataclasses import MISSING, dataclass, field, fields
from functools import update_wrapper
from inspect import signature
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(cls: type[T]) -> type[T]:
    """The same as `dataclass(frozen=True, slots=True)`, but instances are made in a third of the time.

    The usual `__init__` goes through `object.__setattr__` for each field, which took a sixth of random play.
    This one fills the slots directly.
    """
    made: Any = dataclass(frozen=True, slots=True)(cls)
    if _only_assigns(made):
        names = [each.name for each in fields(made)]
        scope = {f"_set_{name}": getattr(made, name).__set__ for name in names}
        body = "; ".join(f"_set_{name}(self, {name})" for name in names) or "pass"
        exec(f"def __init__(self, {', '.join(names)}): {body}", scope)  # as dataclasses itself does
        scope["__init__"].__defaults__ = made.__init__.__defaults__
        made.__init__ = update_wrapper(scope["__init__"], made.__init__)
    return made  # type: ignore[no-any-return]


def _only_assigns(cls: Any) -> bool:
    plain = [each.name for each in fields(cls) if not each.kw_only and each.default_factory is MISSING]
    arguments = list(signature(cls).parameters)
    return arguments == plain and len(plain) == len(fields(cls)) and not hasattr(cls, "__post_init__")
