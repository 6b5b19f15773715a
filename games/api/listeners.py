"""This process's open streams and long polls. They wait on the event loop, and share one reading thread."""

import asyncio
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from functools import partial
from itertools import islice

from django.conf import settings
from django.utils import timezone

from accounts import tokens
from games import wake
from games.api.news import Listener, News, gather
from games.selectors.lists import latest_seqs
from gofish_api.db.outage import OUTAGES
from gofish_api.db.threads import DatabaseThreads

# Time enough to hear of a rematch.
OPEN_AFTER_END = timedelta(minutes=5)
GAMES_A_READ = 100
LISTENERS_A_CHECK = 500


def is_closed(finished_at: datetime | None) -> bool:
    return finished_at is not None and timezone.now() >= finished_at + OPEN_AFTER_END


@dataclass(slots=True)
class _Room:
    listeners: set[Listener] = field(default_factory=set)
    subscription: ExitStack = field(default_factory=ExitStack)
    rung_for: int = 0


class Audience:
    def __init__(self) -> None:
        self._rooms: dict[str, _Room] = {}
        self._to_read: dict[str, None] = {}  # a set, oldest first
        self._has_reading = asyncio.Event()
        self._thread = DatabaseThreads("listeners")

    @contextmanager
    def seating(self, listener: Listener) -> Iterator[None]:
        room = self._rooms.get(listener.game)
        if room is None:
            room = self._rooms[listener.game] = _Room()
            room.subscription.enter_context(wake.on([listener.game], partial(self._rung, listener.game)))
        room.listeners.add(listener)
        self._read_soon(listener.game)  # the log may have grown since the view read it
        try:
            yield
        finally:
            room.listeners.remove(listener)
            if not room.listeners:
                self._rooms.pop(listener.game).subscription.close()

    async def deliver(self) -> None:
        while True:
            await self._has_reading.wait()
            games = list(islice(self._to_read, GAMES_A_READ))
            for game in games:
                del self._to_read[game]
            if not self._to_read:
                self._has_reading.clear()
            rooms = {game: list(self._rooms[game].listeners) for game in games if game in self._rooms}
            try:
                deliveries = await self._thread.run(gather, rooms)
            except OUTAGES:
                for game in games:
                    self._read_soon(game)
                raise
            for listener, item in deliveries:
                if isinstance(item, News):
                    listener.after, listener.finished_at = item.seq, item.finished_at
                listener.inbox.put_nowait(item)
            if len(self._to_read) < GAMES_A_READ:
                await asyncio.sleep(wake.GATHERING_SECONDS)

    async def ping(self) -> None:
        while True:
            await asyncio.sleep(settings.PING_SECONDS)
            everyone = [listener for room in self._rooms.values() for listener in room.listeners]
            with suppress(*OUTAGES):  # the streams stay open, and catch up afterwards
                for start in range(0, len(everyone), LISTENERS_A_CHECK):
                    await self._check(everyone[start : start + LISTENERS_A_CHECK])
            for listener in everyone:
                listener.inbox.put_nowait("end" if is_closed(listener.finished_at) else "ping")

    async def _check(self, listeners: list[Listener]) -> None:
        """Ends the streams of ended tokens, and makes up for any hint that was lost."""
        good = await self._thread.run(tokens.still_good, {each.token for each in listeners if each.token})
        seqs = await self._thread.run(latest_seqs, {each.game for each in listeners})
        for listener in listeners:
            if listener.token and listener.token not in good:
                listener.inbox.put_nowait("end")
            elif seqs.get(listener.game, 0) > listener.after:
                self._read_soon(listener.game)

    def _rung(self, game: str, hint: wake.Hint | None) -> None:
        """A process hears of its own commits twice: from itself, and from the database."""
        room = self._rooms[game]
        if hint is None or hint.seq > room.rung_for:
            room.rung_for = hint.seq if hint else 0
            self._read_soon(game)

    def _read_soon(self, game: str) -> None:
        self._to_read[game] = None
        self._has_reading.set()


audience = Audience()
