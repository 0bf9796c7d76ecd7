"""Fuzzes the dice parser. It needs `pip install atheris`, and is not part of CI.

python -m tests.benchmarks.fuzz_notation -max_total_time=600 -max_len=200
"""

import random
import sys

import atheris

with atheris.instrument_imports(include=["rules.dice"]):
    from rules.dice.notation import NotationError, bounds
    from rules.dice.odds import effort, exact
    from rules.dice.parser import parse
    from rules.dice.rolling import roll

WORDS = [
    "d6",
    "2d20",
    "4dF",
    "d%",
    "kh",
    "dl",
    "ro",
    "adv",
    "dis",
    ">=",
    " ! ",
    "6x ",
    "/roll ",
    "−",
    "é",
    ", ",
]


def check(data):
    text = "".join(chr(byte) if byte < 128 else WORDS[byte % len(WORDS)] for byte in data)
    try:
        rolls = parse(text)
    except NotationError:
        return
    meaning = [(each.term, each.repeats) for each in rolls]
    if len(text) < 480:
        assert [(each.term, each.repeats) for each in parse(f"{text} # a comment")] == meaning
    for each in rolls:
        if len(str(each)) <= 500:
            assert [(again.term, again.repeats) for again in parse(str(each))] == [(each.term, each.repeats)]
        low, high = bounds(each.term)
        if each.throws < 300:
            assert low <= roll(each.term, random.Random(0).randrange).total <= high
        if effort(each.term) < 300:
            assert low <= min(weights := exact(each.term).weights) <= max(weights) <= high


if __name__ == "__main__":
    atheris.Setup(sys.argv, check)
    atheris.Fuzz()
