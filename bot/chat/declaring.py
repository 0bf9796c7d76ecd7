"""Slash commands whose every description comes from the catalogue, under a key made from its path."""

import inspect
from collections.abc import Callable, Coroutine
from typing import Any

from discord import Permissions, app_commands

from bot.chat.translating import text
from bot.locales import Words

Callback = Callable[..., Coroutine[Any, Any, None]]
Command = app_commands.Command[Any, ..., None]

IN_SERVERS = app_commands.AppCommandContext(guild=True)
IN_SERVERS_AND_DIRECT = app_commands.AppCommandContext(guild=True, dm_channel=True)
FOR_SERVERS = app_commands.AppInstallationType(guild=True)
EVERYWHERE = app_commands.AppCommandContext(guild=True, dm_channel=True, private_channel=True)
FOR_ANYONE = app_commands.AppInstallationType(guild=True, user=True)


class Declarer:
    """Adds commands to a tree, or to one of its groups."""

    def __init__(
        self, parent: app_commands.CommandTree[Any] | app_commands.Group, path: str = "command", **reach: Any
    ) -> None:
        self._parent, self._path = parent, path
        self._reach = reach or {"allowed_contexts": IN_SERVERS, "allowed_installs": FOR_SERVERS}

    def group(self, name: str, permissions: Permissions | None = None) -> "Declarer":
        key = f"{self._path}-{name}"
        group = app_commands.Group(
            name=name, description=text(key), default_permissions=permissions, **self._reach
        )
        self._parent.add_command(group)
        return Declarer(group, key)

    def command(self, name: str) -> Callable[[Callback], Command]:
        def declare(callback: Callback) -> Command:
            key = f"{self._path}-{name}"
            options = list(inspect.signature(callback).parameters)[1:]
            app_commands.describe(**{option: _option_text(key, option) for option in options})(callback)
            app_commands.rename(**{option: option.strip("_").replace("_", "-") for option in options})(
                callback
            )
            command: Command = app_commands.Command(
                name=name, description=text(key), callback=callback, **self._reach
            )
            self._parent.add_command(command)
            return command

        return declare


def _option_text(command: str, option: str) -> app_commands.locale_str:
    """The command's own description of it, or else the one that commands share."""
    own, shared = (f"{prefix}-{option.strip('_')}".replace("_", "-") for prefix in (command, "argument"))
    return text(own if own in Words() else shared)
