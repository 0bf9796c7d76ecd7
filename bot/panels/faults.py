"""What is wrong with a file, in words."""

from collections.abc import Callable, Sequence

from bot.locales import Words
from bot.panels.panel import MOST_TEXT, Panel
from bot.panels.text import clipped, escaped, length
from rules.core.faults import Fault

MOST_KEY, MOST_DETAIL = 80, 300


def fault_text(fault: Fault, words: Words, quote: Callable[[str], str] = escaped) -> str:
    """Keys and details come from the file, so each goes through `quote`. A terminal wants `printable`."""
    details = {
        name: quote(clipped(value, MOST_DETAIL)) if isinstance(value, str) else value
        for name, value in fault.details.items()
    }
    problem = words(f"fault-{fault.reason}", **details)
    place = "-".join(name for name, known in (("line", fault.line), ("key", fault.key)) if known)
    if not place:
        return problem
    key = quote(clipped(fault.path, MOST_KEY))
    return words(f"fault-at-{place}", line=str(fault.line), key=key, problem=problem)


def faults_panel(faults: Sequence[Fault], words: Words) -> Panel:
    """As many as one message holds."""
    text = words("file-refused")
    for fault in faults:
        if length(longer := f"{text}\n- {fault_text(fault, words)}") <= MOST_TEXT:
            text = longer
    return Panel(text)
