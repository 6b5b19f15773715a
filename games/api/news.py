"""What each listener has not yet heard. One read serves them all, and equal views are made once."""

import asyncio
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime
from typing import Literal

from games import store
from games.api.presenters import Updates
from games.engine.match.events import PlayerLeft
from games.engine.match.evolve import fold
from games.engine.match.sight import Viewer
from games.engine.table.sight import Perspective
from games.selectors.names import Names, names_in
from games.store import Log
from gofish_api.http.shapes import encode


@dataclass(frozen=True, slots=True)
class News:
    """An encoded Update."""

    seq: int
    body: bytes
    finished_at: datetime | None


Item = News | Literal["ping", "end"]


@dataclass(eq=False, slots=True)
class Listener:
    game: str
    viewer: Viewer
    token: str | None
    after: int
    finished_at: datetime | None
    inbox: asyncio.Queue[Item] = field(default_factory=asyncio.Queue)


def gather(rooms: Mapping[str, Sequence[Listener]]) -> list[tuple[Listener, Item]]:
    logs = store.read_many({game: min(each.after for each in listeners) for game, listeners in rooms.items()})
    grown = [log for log in logs.values() if log.records]
    if not grown:
        return []
    names = names_in([log.match for log in grown], [record for log in grown for record in log.records])
    return [delivery for log in grown for delivery in _deliveries(log, names, rooms[log.match.id])]


def news_in(log: Log, eyes: Perspective) -> News:
    return _news(Updates(log, names_in([log.match], log.records)), eyes, after=0)


def _news(updates: Updates, eyes: Perspective, after: int) -> News:
    update = updates.for_eyes(eyes, after)
    return News(update.game.seq, encode(update), update.game.finished_at)


def _deliveries(log: Log, names: Names, listeners: Sequence[Listener]) -> Iterator[tuple[Listener, Item]]:
    match, updates = log.match, Updates(log, names)
    made: dict[tuple[Perspective, int], News] = {}
    for listener in listeners:
        if not listener.viewer.may_watch(match):
            if last := _until_removal(listener):
                yield listener, last
            yield listener, "end"
        elif listener.after < match.seq:
            view = listener.viewer.eyes(match), listener.after
            if view not in made:
                made[view] = _news(updates, *view)
            yield listener, made[view]


def _until_removal(listener: Listener) -> News | None:
    """Someone put out of a private game hears of that, and of nothing later."""
    whole = store.read(listener.game)
    assert whole
    for record in whole.records[listener.after :]:
        if isinstance(record.event, PlayerLeft) and record.event.player == listener.viewer.player:
            until = whole.records[: record.seq]
            return news_in(Log(until[listener.after :], fold(until)), "public")
    return None
