"""A quest as a TOML file that people can read and edit."""

import json
import re
import textwrap
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any

from rules.heroquest.quest import TALE, Quest

WIDTH = 100
TABLES = (
    "goal",
    "outfit",
    "map",
    "furniture",
    "monsters",
    "villains",
    "traps",
    "treasures",
    "triggers",
    "notes",
)
_WORD = re.compile(r"\S+\s*|\s+")


def write_quest(
    quest: Quest, comments: Mapping[str, str] | None = None, *, heading: Iterable[str] = ()
) -> str:
    """It reads back equal. A table's comment is there even without the table, to say what could be added."""
    data, comments = quest.model_dump(exclude_defaults=True), comments or {}
    top = {key: value for key, value in data.items() if key not in TABLES}
    top |= {"reward": quest.reward, "wandering_monster": quest.wandering_monster}
    blocks = [*map(_comment, heading), "\n".join(_pairs(top))]
    for name in TABLES:
        value = data.get(name, ())
        header, tables = (f"[{name}]", [value]) if isinstance(value, dict) else (f"[[{name}]]", value)
        body = "\n\n".join("\n".join([header, *_pairs(table)]) for table in tables)
        blocks.append(f"{_comment(comments.get(name, ''))}\n{body}".strip())
    return "\n\n".join(filter(None, blocks)) + "\n"


def retold(quest: Quest, tell: Callable[[str], str]) -> Quest:
    """With words in place of the catalogue's keys."""

    def told(value: Any) -> Any:
        if isinstance(value, dict):
            return {key: told(each) for key, each in value.items()}
        if isinstance(value, tuple):
            return tuple(map(told, value))
        return tell(value) if isinstance(value, str) and value.startswith(TALE) else value

    return Quest.model_validate(told(quest.model_dump(exclude_unset=True)))


def _comment(text: str) -> str:
    lines = (line for part in text.splitlines() for line in textwrap.wrap(part, WIDTH))
    return "\n".join(f"# {line}" for line in lines)


def _pairs(table: Mapping[str, Any]) -> Iterator[str]:
    for key, value in table.items():
        line = f"{_key(key)} = {_inline(value)}"
        if isinstance(value, str) and (len(line) > WIDTH or "\n" in value):
            yield f'{_key(key)} = """\n{_prose(value)}"""'
        elif isinstance(value, tuple) and len(line) > WIDTH:
            rows = _filled(f"{_inline(each)}, " for each in value)
            yield "\n".join([f"{_key(key)} = [", *(f"    {row.rstrip()}" for row in rows), "]"])
        else:
            yield line


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_]+", key) else _inline(key)


def _inline(value: Any) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{_key(key)} = {_inline(each)}' for key, each in value.items())} }}"
    if isinstance(value, tuple):
        return f"[{', '.join(map(_inline, value))}]"
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")  # TOML's escapes are JSON's


def _prose(text: str) -> str:
    """A backslash at the end of a line joins it to the next."""
    paragraphs = (_WORD.findall(_inline(paragraph)[1:-1]) for paragraph in text.split("\n"))
    return "\n".join("\\\n".join(_filled(words)) for words in paragraphs)


def _filled(parts: Iterable[str]) -> list[str]:
    lines = [""]
    for part in parts:
        if lines[-1] and len(lines[-1] + part) > WIDTH:
            lines.append("")
        lines[-1] += part
    return lines
