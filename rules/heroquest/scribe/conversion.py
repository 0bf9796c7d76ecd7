"""A HeroScribe file as a quest of ours, with all that had to be assumed or left out."""

from collections.abc import Mapping
from typing import Any

from rules.core.faults import BadFile
from rules.core.files import shown, validated
from rules.heroquest import soundness
from rules.heroquest.board import in_order
from rules.heroquest.quest import MOST_NAME, MOST_TEXT, Quest, one_line
from rules.heroquest.scribe import prose
from rules.heroquest.scribe.document import read_document
from rules.heroquest.scribe.guesses import Guesses
from rules.heroquest.scribe.layout import Layout, in_runs
from rules.heroquest.survey import Remark, remark

CHEST_WOUNDS = 1
USUAL_WANDERER = "orc"


def convert(text: str) -> tuple[Quest, list[Remark]]:
    """Raises BadFile. The goal's text, and the name if there is none, are keys of the catalogue."""
    document = read_document(text)
    layout = Layout(document)
    guesses = Guesses(layout)
    remarks = guesses.remarks + layout.remarks
    remarks += (remark("unknown-element", name=shown(name)) for name in document.strange[:10])

    wanderer, notes = prose.wandering_monster(document.notes)
    if wanderer is None:
        remarks.append(remark("wandering-monster"))
    traps = _grouped(layout.traps)
    if "chest" in traps:
        remarks.append(remark("chest-trap", traps["chest"]))
    if prose.mentions_gold(document.speech):
        remarks.append(remark("reward"))
    speech, *overflow = _pages(document.speech) or [""]
    if overflow:
        remarks.append(remark("long-speech"))
        notes = [*notes, "", "\n".join(["", *overflow])]
    data = {
        "format": 1,
        "name": one_line(document.name)[:MOST_NAME] or "tale-imported-name",
        "text": speech,
        "wandering_monster": wanderer or USUAL_WANDERER,
        "goal": guesses.goal,
        "map": {
            "stairs": guesses.stairs,
            "start": guesses.start,
            "blocked": in_runs(layout.blocked),
            **_grouped(layout.doors),
        },
        "furniture": _grouped(layout.furniture),
        "monsters": _grouped(layout.monsters),
        "traps": traps
        | {"falling_block": guesses.landings, "chest": dict.fromkeys(traps.get("chest", ()), CHEST_WOUNDS)},
        **_notes_and_treasures(prose.by_mark(notes, layout.marks), layout, remarks),
    }
    quest = validated(Quest, data, "")
    if faults := soundness.faults(quest):
        raise BadFile(*faults)
    return quest, remarks


def _grouped(kinds: Mapping[str, str]) -> dict[str, list[str]]:
    return {kind: [at for at in kinds if kinds[at] == kind] for kind in sorted(set(kinds.values()))}


def _notes_and_treasures(texts: Mapping[str, str], layout: Layout, remarks: list[Remark]) -> dict[str, Any]:
    notes: list[dict[str, Any]] = []
    treasures: list[dict[str, Any]] = []
    for mark, text in texts.items():
        squares = in_order(set(layout.marks.get(mark, ())))
        if squares and layout.blocked.isdisjoint(squares) and (gold := prose.plain_gold(text)):
            treasures += ({"at": square, "gold": gold} for square in squares)
            remarks.append(remark("gold", squares, mark=mark, gold=gold))
            continue
        notes += ({"text": page, "mark": mark, "at": squares} for page in _pages(text))
        if mark and not squares:
            remarks.append(remark("note-without-mark", mark=mark))
    if notes:
        remarks.append(remark("notes", count=len(notes)))
    if silent := sorted(layout.marks.keys() - texts.keys()):
        remarks.append(remark("marks-without-note", marks=", ".join(silent)))
    return {"notes": notes, "treasures": treasures}


def _pages(text: str) -> list[str]:
    """Cut between words, so that no page is longer than a text may be."""
    pages = []
    while len(text) > MOST_TEXT:
        cut = max(text.rfind(" ", 0, MOST_TEXT), text.rfind("\n", 0, MOST_TEXT))
        cut = cut if cut > MOST_TEXT // 2 else MOST_TEXT
        pages.append(text[:cut].strip())
        text = text[cut:].lstrip()
    return [*pages, text.strip()] if text.strip() else pages
