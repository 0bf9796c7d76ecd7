"""From a control's id to what it does, and the one place where failures become answers."""

import inspect
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import TypeVar

from bot.host.visit import Answer, Visit
from bot.panels.controls import parse
from bot.panels.panel import Panel
from bot.panels.text import explain
from bot.store import StoreError
from bot.tables.refusal import Refusal

Handler = Callable[..., Awaitable[Answer]]
H = TypeVar("H", bound=Handler)

_HANDLERS: dict[str, Handler] = {}
ASIDE: set[str] = set()
"""Verbs that change no game, and so need not wait their turn in the channel."""
FORMS: set[str] = set()
"""Verbs that answer with a form, which cannot follow a defer."""

logger = logging.getLogger(__name__)


def control(verb: str, *, opens_form: bool = False, aside: bool = False) -> Callable[[H], H]:
    """The handler gets the parts of the control's argument, then the chosen value, each as annotated."""

    def register(handler: H) -> H:
        _HANDLERS[verb] = handler
        if opens_form:
            FORMS.add(verb)
        if opens_form or aside:
            ASIDE.add(verb)
        return handler

    return register


async def click(visit: Visit, custom_id: str, value: str | None = None) -> Answer:
    """`value` is a menu's chosen option or a form's text."""
    parsed = parse(custom_id)
    if parsed is None or parsed.verb not in _HANDLERS:
        raise Refusal("unknown-control")
    handler = _HANDLERS[parsed.verb]
    parts = [*(parsed.argument.split(":") if parsed.argument else ()), *([] if value is None else [value])]
    parameters = list(inspect.signature(handler).parameters.values())[1:]
    try:
        arguments = [
            int(part) if each.annotation is int else part
            for each, part in zip(parameters, parts, strict=False)
        ]
        inspect.signature(handler).bind(visit, *arguments)
    except (ValueError, TypeError):
        raise Refusal("unknown-control") from None
    return await handler(replace(visit, table=parsed.table or None), *arguments)


async def answering(visit: Visit, work: Callable[[Visit], Awaitable[Answer]]) -> Answer:
    """Whatever goes wrong, the visitor is told why, and other tables go on."""
    try:
        return await work(visit)
    except Refusal as error:
        refusal = error
    except StoreError as error:
        logger.warning("The database refused a change in channel %d: %s", visit.channel, error)
        refusal = Refusal("storage")
    except Exception:
        logger.exception("A request in channel %d failed", visit.channel)
        refusal = Refusal("fault")
    return Answer(Panel(explain(refusal, visit.words)))
