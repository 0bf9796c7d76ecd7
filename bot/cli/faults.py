"""Refusing a file, with each fault's key and line."""

import json
from collections.abc import Sequence
from pathlib import Path

from bot.cli.app import Failure
from bot.locales import Words
from rules.core.faults import Fault


def refusal(file: Path, faults: Sequence[Fault], as_json: bool) -> Failure:
    from bot.panels.faults import fault_text
    from bot.panels.text import printable

    texts = [fault_text(fault, Words(), printable) for fault in faults]
    if as_json:
        listed = [
            {"key": fault.path, "line": fault.line, "reason": fault.reason, "message": text}
            for fault, text in zip(faults, texts, strict=True)
        ]
        print(json.dumps({"faults": listed}))
    return Failure(f"{file}: {texts[0]}", below="\n".join(texts[1:]))
