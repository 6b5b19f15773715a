"""Says that a log grew. It is only ever a hint to read the log, so a lost one delays and loses nothing.

A topic is a game's id, the id of a person in that game, or TIMERS.
"""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import connection

from games.engine.match import clock
from games.engine.match.state import Match

CHANNEL = "gofish"
TIMERS = "timers"
# The scheduler looks this often by itself, so it need only be told of what is due sooner.
TIMER_POLL = timedelta(seconds=1)

# Called on the event loop with the game's new `seq`, or with None when anything may have been missed.
Callback = Callable[[int | None], None]

_callbacks: dict[str, set[Callback]] = {}
_loop: asyncio.AbstractEventLoop | None = None


@contextmanager
def on(topics: Collection[str], callback: Callback) -> Iterator[None]:
    global _loop
    _loop = asyncio.get_running_loop()
    for topic in topics:
        _callbacks.setdefault(topic, set()).add(callback)
    try:
        yield
    finally:
        for topic in topics:
            _callbacks[topic].remove(callback)
            if not _callbacks[topic]:
                del _callbacks[topic]


def ring(topics: Iterable[str], seq: int | None) -> None:
    for topic in topics:
        for callback in _callbacks.get(topic, ()):
            callback(seq)


def ring_all() -> None:
    ring(_callbacks, None)


def tell_this_process(match: Match) -> None:
    """From any thread, after the commit."""
    topics = [match.id, *match.people]
    if clock.is_due(match, match.updated_at + TIMER_POLL):
        topics.append(TIMERS)
    if _loop and any(topic in _callbacks for topic in topics):
        with suppress(RuntimeError):  # the server is stopping
            _loop.call_soon_threadsafe(ring, topics, match.seq)


def tell_other_processes(match: Match) -> None:
    """Sent when the transaction commits. `games.relay` hears it."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_notify(%s, %s)", [CHANNEL, notice(match)])


def notice(match: Match) -> str:
    return " ".join([str(match.seq), match.id, *match.people])


def hear(notice: str) -> None:
    seq, *topics = notice.split()
    ring(topics, int(seq))
