"""One table while one transaction works on it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property

from pydantic import TypeAdapter

from bot.store import Transaction
from bot.store.tables import TableRow
from bot.tables.intents import Intent, Refresh
from bot.tables.log import Entry
from bot.tables.model import Model, Table
from bot.tables.refusal import Refusal
from rules import Decision
from rules.core.state import GameState


class Checkpoint(Model):
    """A decision that undo can return to."""

    snapshot: str
    moves: int = 0
    """Made since."""


CHECKPOINTS = TypeAdapter(list[Checkpoint])


@dataclass
class Sitting:
    tx: Transaction
    now: float
    table: Table
    snapshot: str | None = None
    checkpoints: list[Checkpoint] = field(default_factory=list)
    entries: list[Entry] = field(default_factory=list)
    """New in the log."""
    owed: list[tuple[int, Intent]] = field(default_factory=list)
    supervised: bool = False
    """Its tournament is at work in the same transaction, and takes the result itself."""
    unhurried: bool = False
    """The transaction is its own, so the computers may think outside it."""
    moves_left: Iterator[None] | None = None
    """Each step makes one of the computers' moves. Nothing may be saved before the last."""

    @cached_property
    def state(self) -> GameState:
        assert self.snapshot is not None, "the game has not started"
        state: GameState = self.table.rules.load(self.snapshot)
        return state

    @property
    def decision(self) -> Decision | None:
        return self.table.rules.decision(self.state)

    def note(self, entry: Entry) -> None:
        self.entries.append(entry)
        self.table.log_length += 1

    def owe(self, intent: Intent, address: int | None = None) -> None:
        if (row := (address or self.table.channel, intent)) not in self.owed:
            self.owed.append(row)

    def changed(self) -> None:
        """The position or the seats differ, so older controls must no longer work."""
        self.table.revision += 1
        self.owe(Refresh())

    def require(self, status: str) -> None:
        if self.table.status != status:
            raise Refusal(f"table-is-{self.table.status}")

    def require_casual(self) -> None:
        if self.table.tournament:
            raise Refusal("not-in-a-tournament")

    def row(self, due_at: float | None) -> TableRow:
        table = self.table
        snapshot = table.rules.dump(self.state) if "state" in vars(self) else self.snapshot
        undo = CHECKPOINTS.dump_json(self.checkpoints).decode()
        data = table.model_dump_json()
        return TableRow(table.server, table.channel, table.open, table.revision, due_at, data, snapshot, undo)


def table_from(table_id: int, data: str) -> Table:
    table = Table.model_validate_json(data)
    table.id = table_id
    return table
