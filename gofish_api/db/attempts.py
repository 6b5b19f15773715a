"""Keeps track of whether a request may have changed anything, so that a 503 can promise that it did not."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.db import DatabaseError, OperationalError


class Attempt:
    """Shared by a request's thread, which commits, and the event loop, which may give up on it."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._abandoned = False
        self._commits = 0

    def abandon(self) -> bool:
        """No commit begins after this. Returns whether one may have taken effect."""
        with self._lock:
            self._abandoned = True
            return self._commits > 0

    @contextmanager
    def committing(self, was_rolled_back: Callable[[DatabaseError], bool]) -> Iterator[None]:
        with self._lock:
            if self._abandoned:
                raise OperationalError("the request ran out of time.")
            self._commits += 1
        try:
            yield
        except DatabaseError as error:
            self._commits -= was_rolled_back(error)
            raise


current: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


@contextmanager
def tracking(attempt: Attempt | None) -> Iterator[None]:
    token = current.set(attempt)
    try:
        yield
    finally:
        current.reset(token)


@contextmanager
def bookkeeping() -> Iterator[None]:
    """For writes that the caller did not ask for, such as counting a try."""
    with tracking(None):
        yield
