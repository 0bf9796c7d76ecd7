"""Component files: the numbers printed on a game's pieces, each with where it comes from."""

import tomllib
from functools import lru_cache
from importlib.resources import files
from typing import Annotated, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from rules.core.errors import InvalidSetup

Source = Literal["rulebook", "derived", "community", "house"]
Count = Annotated[int, Field(ge=0, le=200)]


class Frozen(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True)


class Sourced(Frozen):
    source: dict[str, Source]
    """For each value beside it, where that comes from. `house` is ours, not the publisher's."""

    @property
    def has_house_values(self) -> bool:
        return "house" in self.source.values()


class ComponentFile(Frozen):
    format: Literal[1]
    game: str


C = TypeVar("C", bound=ComponentFile)


@lru_cache
def shipped(package: str) -> str:
    """The text of the component file that comes with a game."""
    return (files(package) / "components.toml").read_text(encoding="utf-8")


def read_components(model: type[C], text: str) -> C:
    """Raises InvalidSetup, naming the first fault."""
    components = _read(model, text)
    assert isinstance(components, model)
    return components


@lru_cache(maxsize=32)
def _read(model: type[ComponentFile], text: str) -> ComponentFile:
    try:
        return model.model_validate(tomllib.loads(text))
    except tomllib.TOMLDecodeError as error:
        raise InvalidSetup(f"the component file is not valid TOML: {error}") from error
    except ValidationError as error:
        fault = error.errors()[0]
        key = ".".join(map(str, fault["loc"])) or "the component file"
        raise InvalidSetup(f"{key}: {fault['msg']}") from error
