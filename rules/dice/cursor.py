"""A place in the text that is being read."""

import re
from dataclasses import dataclass

from rules.dice.notation import MOST_TOTAL, NotationError

FLAGS = re.ASCII | re.IGNORECASE


@dataclass(slots=True)
class Cursor:
    text: str
    """With every kind of space made a plain one."""
    at: int
    end: int

    def sees(self, pattern: str) -> re.Match[str] | None:
        return re.compile(pattern, FLAGS).match(self.text, self.at, self.end)

    def takes(self, pattern: str) -> re.Match[str] | None:
        if found := self.sees(pattern):
            self.at = found.end()
        return found

    def skip_spaces(self) -> bool:
        start = self.at
        self.takes(" *")
        return self.at > start

    @property
    def next(self) -> str:
        """Empty at the end."""
        return self.text[self.at : min(self.at + 1, self.end)]

    def number(self, digits: str) -> int:
        """Of digits that were just taken."""
        if abs(value := int(digits)) > MOST_TOTAL:
            raise NotationError("number-too-large", self.at - len(digits))
        return value
