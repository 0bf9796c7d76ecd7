"""What little can safely be read from notes that were written for Morcar's eyes."""

import re
from collections.abc import Collection, Iterable

from rules.heroquest.scribe.layout import MONSTERS

_WANDERING = re.compile(
    r"^(?:wandering\s+monsters?(?:\s+(?:in|for)\s+this\s+quest)?|streunende[sn]?\s+monster(?:\s+in\s+dieser\s+\w+)?)"
    r"(?:\s+ist?\b)?\W*(?P<rest>.*)$",
    re.IGNORECASE | re.MULTILINE,
)
_GERMAN = {
    "ork": "orc",
    "kobold": "goblin",
    "skelett": "skeleton",
    "mumie": "mummy",
    "chaoskrieger": "chaos_warrior",
    "hexer": "sorcerer",
}
_ONE = r"(?:[A-Z]|[0-9]{1,2})"
_MARKED = re.compile(
    rf"[(\[]?(?P<marks>{_ONE}(?:(?: ?[,&+/] ?| and | und ){_ONE}){{0,12}})"
    r"(?:(?P<sure> ?[:)\]]+| ?[.\N{EN DASH}-](?=\s)|\t|\n| {2})| )\s*"
)
_SENTENCE = re.compile(r"[AI] [a-z]|A Hero\b")
"""Its first word only looks like a mark."""
_AMOUNT = re.compile(
    r"(?<![\d.,])(\d{1,2}[., ]\d{3}|\d{1,5}) ?"
    r"(?:gold(?: ?(?:coins?|pieces?|münzen|muenzen|stücken?|stuecken?))?|pieces of gold|coins|münzen)\b"
)
_HARMLESS = frozenset(
    re.findall(
        r"\w+",
        """
        a an the this that these there here it is are in inside on under within of to for and with who will
        treasure chest room cupboard bookcase table tomb fireplace throne purse pouch bag sack old small
        hidden contains contain holds has lie lies find finds found discover discovers be can first hero
        player heroes search searches searching gem gems jewel jewels worth safe
        der die das den dem ein eine einen einem dieser diese diesem dieses es hier im auf unter mit nach
        sich schatzkiste schatztruhe kiste truhe schatz schätzen raum schrank tisch regal grab kamin beutel
        alte alten enthält enthaelt enthalten sind ist liegen liegt befinden befindet findet finden
        versteckt erste held wer sucht man edelstein juwel wert von
        """,
    )
)


def wandering_monster(notes: Iterable[str]) -> tuple[str | None, list[str]]:
    """Its kind if we know it, and the notes without that line, unless the line says more."""
    kind, rest = None, []
    for note in notes:
        if not (found := _WANDERING.search(note)):
            rest.append(note)
            continue
        said = re.sub(r"^(?:an?|eine?) |[\W_]", "", found["rest"].lower())
        names = [name for name in MONSTERS | _GERMAN if said.startswith(name)]
        kind = kind or next(((MONSTERS | _GERMAN)[name] for name in names), None)
        plain = any(said.removeprefix(name) in ("", "s", "e", "n") for name in names)
        # An empty note ends the one before, so that nothing continues it.
        rest += [*filter(None, [note[: found.start()].strip()]), ""]
        rest += filter(None, [note[found.end() if plain else found.start() :].strip()])
    return kind, rest


def by_mark(notes: Iterable[str], on_board: Collection[str]) -> dict[str, str]:
    """An unlettered note continues the one before. What belongs to no mark is under the empty one."""
    texts: dict[str, list[str]] = {}
    marks = [""]
    for note in notes:
        found, text = None if _SENTENCE.match(note) else _MARKED.match(note), note
        named = re.findall(_ONE, found["marks"]) if found else []
        if found and (set(named) <= set(on_board) or (found["sure"] and found["marks"][0].isalpha())):
            marks, text = list(dict.fromkeys(named)), note[found.end() :]
        elif not note:
            marks = [""]
        for mark in marks if text else ():
            texts.setdefault(mark, []).append(text)
    return {mark: "\n\n".join(texts[mark]) for mark in sorted(texts)}


def plain_gold(note: str) -> int | None:
    """The sum, if the note names one and has no word that could make it a condition or another find."""
    text = " ".join(note.lower().split())
    amounts = _AMOUNT.findall(text)
    if len(amounts) == 1 and _HARMLESS.issuperset(re.findall(r"\w+", _AMOUNT.sub("", text))):
        return int(re.sub(r"\D", "", amounts[0]))
    return None


def mentions_gold(text: str) -> bool:
    return bool(_AMOUNT.search(" ".join(text.lower().split())))
