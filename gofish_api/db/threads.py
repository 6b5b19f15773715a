"""Threads that use the database. Each keeps one connection, so their number bounds the connections."""

import asyncio
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from queue import SimpleQueue
from typing import Any, TypeVar, TypeVarTuple

from django.db import connections

T = TypeVar("T")
Args = TypeVarTuple("Args")

# A busy connection is trusted. One that has lain idle may have been cut, and is tried first.
TRUSTED_SECONDS = 2.0


class DatabaseThreads:
    """Not an Executor, which would give every request a second future and its locks."""

    def __init__(self, name: str, count: int = 1) -> None:
        self._jobs: SimpleQueue[tuple[asyncio.Future[Any], Callable[..., Any], tuple[Any, ...]]] = (
            SimpleQueue()
        )
        # Daemons, so that a query that hangs cannot keep the process from stopping.
        self._unstarted = [threading.Thread(target=self._work, name=name, daemon=True) for _ in range(count)]

    def run(self, job: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        while self._unstarted:
            self._unstarted.pop().start()
        future = asyncio.get_running_loop().create_future()
        self._jobs.put((future, job, args))
        return future

    def _work(self) -> None:
        connection, last_job = connections["default"], 0.0
        while True:
            future, job, args = self._jobs.get()
            now = time.monotonic()
            try:
                if connection.connection and (connection.errors_occurred or now - last_job > TRUSTED_SECONDS):
                    connection.errors_occurred = False
                    if not connection.is_usable():
                        connection.close()
                outcome = future.set_result, job(*args)
            except Exception as error:
                outcome = future.set_exception, error
            last_job = now
            with suppress(RuntimeError):  # the loop has closed
                future.get_loop().call_soon_threadsafe(_settle, future, *outcome)


def _settle(future: asyncio.Future[T], settle: Callable[[Any], None], value: Any) -> None:
    if not future.cancelled():
        settle(value)
