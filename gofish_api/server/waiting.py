"""Runs a response's wait until it ends, the caller leaves, or the server stops."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, TypeVar

from gofish_api.api.waiting import waiting

T = TypeVar("T")
Receive = Callable[[], Awaitable[dict[str, Any]]]

_stopping = asyncio.Event()


async def wait_while_connected(wait: Awaitable[T], receive: Receive) -> T | None:
    task = asyncio.ensure_future(wait)
    departure = asyncio.ensure_future(receive())  # the body has been read, so only a disconnect is left
    departure.add_done_callback(lambda _: task.cancel())
    waiting.add(task)
    if _stopping.is_set():
        task.cancel()
    try:
        return await task
    except asyncio.CancelledError:
        return None
    finally:
        waiting.discard(task)
        departure.cancel()


def end_all_waits() -> None:
    if not _stopping.is_set():
        _stopping.set()
        for task in waiting:
            task.cancel()
