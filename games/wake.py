"""Says that a log grew. It is only ever a hint to read the log, so a lost one delays and loses nothing.

A topic is a game's id, the id of a person in that game, TIMERS or COMMITS.
"""

import asyncio
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import NamedTuple

from games.engine.match import clock
from games.engine.match.state import Match

COMMITS = "commits"  # every commit of this process
TIMERS = "timers"
# The scheduler looks this often by itself, so it need only be told of what is due sooner.
TIMER_POLL = timedelta(seconds=1)
# What acts on hints does so at once, and then rests this long. Under load, one query serves many moves.
GATHERING_SECONDS = 0.005


class Hint(NamedTuple):
    seq: int
    topics: list[str]


# Called on the event loop. None means that anything may have been missed.
Callback = Callable[[Hint | None], None]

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


def committed(match: Match) -> None:
    """From any thread."""
    hint = Hint(match.seq, [match.id, *match.people])
    timers = [TIMERS] if clock.is_due(match, match.updated_at + TIMER_POLL) else []
    if _loop:
        with suppress(RuntimeError):  # the server is stopping
            _loop.call_soon_threadsafe(ring, [*hint.topics, *timers, COMMITS], hint)


def ring(topics: Iterable[str], hint: Hint | None) -> None:
    for topic in topics:
        for callback in _callbacks.get(topic, ()):
            callback(hint)


def ring_all() -> None:
    ring(_callbacks, None)
