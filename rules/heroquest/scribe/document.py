"""A HeroScribe file, as plain values in an order that does not depend on the file's."""

import math
import re
from dataclasses import dataclass
from xml.etree.ElementTree import Element, ParseError

from defusedxml import DefusedXmlException
from defusedxml.ElementTree import fromstring

from rules.core.faults import BadFile, Fault, fault
from rules.core.files import shown
from rules.heroquest.board import AT, COLUMNS, ROWS, Square

ROTATIONS = ("downward", "upward", "rightward", "leftward")
MOST_OBJECTS = 1000


@dataclass(frozen=True, slots=True, order=True)
class Piece:
    """An `object`. It counts from 0, and may lie off the board."""

    y: int
    x: int
    id: str
    rotation: str

    @property
    def square(self) -> Square | None:
        return AT.get((self.x, self.y))

    @property
    def turned(self) -> bool:
        return self.rotation in ("rightward", "leftward")


@dataclass(frozen=True, slots=True)
class Document:
    name: str
    speech: str
    notes: tuple[str, ...]
    pieces: tuple[Piece, ...]
    dark: frozenset[Square]
    strange: tuple[str, ...]
    """Elements that mean nothing to us."""


def read_document(text: str) -> Document:
    """Raises BadFile."""
    root = _parsed(text)
    if root.tag != "quest":
        raise BadFile(fault("not-heroscribe"))
    boards = root.findall("board")
    if len(boards) > 1 or max(_number(root, "width", 1), _number(root, "height", 1)) > 1:
        raise BadFile(fault("several-boards"))
    if not boards:
        raise BadFile(fault("not-heroscribe"))
    parts = [*root, *boards[0]]
    objects = [each for each in parts if each.tag == "object"]
    if len(objects) > MOST_OBJECTS:
        raise BadFile(fault("too-many", "object", limit=MOST_OBJECTS))
    return Document(
        name=root.get("name", ""),
        speech="\n\n".join(filter(None, (_text(each) for each in parts if each.tag == "speech"))),
        notes=tuple(filter(None, (_text(each) for each in parts if each.tag == "note"))),
        pieces=tuple(sorted(set(map(_piece, objects)))),
        dark=frozenset(square for each in parts if each.tag == "dark" for square in _covered(each)),
        strange=tuple(
            sorted({each.tag for each in parts} - {"board", "dark", "object", "speech", "note", "kind"})
        ),
    )


def _parsed(text: str) -> Element:
    """An external DTD is never fetched. The text is decoded already, whatever its declaration says."""
    try:
        root = fromstring(re.sub(r"\A\s*<\?xml\s[^>]*>", lambda found: "\n" * found[0].count("\n"), text))
    except DefusedXmlException:
        raise BadFile(fault("xml-entities")) from None
    except ParseError as error:
        raise BadFile(Fault("xml-syntax", line=error.position[0])) from None
    for element in root.iter():
        element.tag = _plain(element.tag)
        element.attrib = {_plain(name): value.strip() for name, value in element.attrib.items()}
    return root


def _plain(name: str) -> str:
    return name.rpartition("}")[2].lower()


def _text(element: Element) -> str:
    """A line break before an indent is the file's layout, and no part of the text."""
    text = "".join(element.itertext()).replace("\N{NO-BREAK SPACE}", " ")
    text = re.sub(r"(?<=\S)[^\S\n]*+\n[^\S\n]++(?=\S)", " ", text)
    return "\n".join(line.strip() for line in text.strip().splitlines())


def _number(element: Element, name: str, default: int | None = None) -> int:
    """The nearest whole one, since a mark may stand between squares."""
    text = element.get(name, "")
    key = shown(element.get("id", element.tag)), name
    if not text:
        if default is None:
            raise BadFile(fault("missing", *key))
        return default
    try:
        return max(-999, min(999, math.floor(float(text.replace(",", ".")) + 0.5)))
    except (ValueError, OverflowError):
        raise BadFile(fault("needs-number", *key, value=shown(text))) from None


def _piece(element: Element) -> Piece:
    name, rotation = shown(element.get("id", "")), element.get("rotation", "").lower() or ROTATIONS[0]
    if not name:
        raise BadFile(fault("missing", "object", "id"))
    if rotation not in ROTATIONS:
        raise BadFile(
            fault("not-one-of", name, "rotation", value=shown(rotation), choices=", ".join(ROTATIONS))
        )
    return Piece(_number(element, "top") - 1, _number(element, "left") - 1, name, rotation)


def _covered(dark: Element) -> list[Square]:
    left, top = _number(dark, "left") - 1, _number(dark, "top") - 1
    columns = range(max(0, left), min(COLUMNS, left + _number(dark, "width", 1)))
    rows = range(max(0, top), min(ROWS, top + _number(dark, "height", 1)))
    return [AT[x, y] for x in columns for y in rows]
