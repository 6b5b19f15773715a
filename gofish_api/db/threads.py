"""Threads that use the database. Each keeps one connection, so their number bounds the connections."""

import asyncio
import threading
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar, TypeVarTuple

from django.db import connections

T = TypeVar("T")
Args = TypeVarTuple("Args")

# A busy connection is trusted. One that has lain idle may have been cut, and is tried first.
TRUSTED_SECONDS = 1.0

_thread = threading.local()


class DatabaseThreads:
    def __init__(self, name: str, count: int = 1) -> None:
        self._executor = ThreadPoolExecutor(count, name)

    def run(self, job: Callable[[*Args], T], *args: *Args) -> asyncio.Future[T]:
        return asyncio.get_running_loop().run_in_executor(self._executor, _connected, job, *args)


def _connected(job: Callable[[*Args], T], *args: *Args) -> T:
    connection = connections["default"]
    now = time.monotonic()
    if connection.connection and (connection.errors_occurred or now - _thread.last_job > TRUSTED_SECONDS):
        connection.errors_occurred = False
        if not connection.is_usable():
            connection.close()
    _thread.last_job = now
    return job(*args)
