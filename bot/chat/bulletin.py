"""A tournament's messages."""

from functools import cached_property

from bot.chat import errors
from bot.chat.sending import Sending
from bot.locales import Words
from bot.panels.tournaments.board import board_panel
from bot.panels.tournaments.names import Programme
from bot.panels.tournaments.news import news_panel
from bot.tournaments import office
from bot.tournaments.news import News


class Bulletin(Sending):
    _board: int | None = None

    @cached_property
    def _news(self) -> News:
        return News.model_validate_json(self._row.intent)

    async def _say(self) -> None:
        assert self._row.tournament is not None
        tournament = await office.read(self._tables, self._row.tournament)
        programme = Programme(tournament, Words(tournament.plan.language), anonymous=self._anonymous)
        if self._news.topic == "new_board":
            self._board = (
                await self._send(self._channel, board_panel(programme), after=tournament.message)
            ).id
        elif self._news.topic == "board":
            if tournament.message and not self._is_superseded():
                await self._edit(tournament.message, board_panel(programme))
        elif told := news_panel(programme, self._news):
            await self._send(self._channel, *told)

    async def _settle(self, refusal: int | None) -> None:
        """Without its channel a tournament goes on in its threads, and `/tournament status` still answers."""
        row, lost = self._row, self._news.topic == "board" and refusal in errors.MESSAGE_GONE
        assert row.tournament is not None
        async with self._tables.store.write() as tx:
            await tx.outbox.remove([row.id])
            if self._board or lost:
                async with office.meet_within(self._tables, tx, row.tournament) as meeting:
                    meeting.quiet, meeting.tournament.message = True, self._board
                    if lost:
                        meeting.announce("new_board")
