"""Responses that wait. A view returns one at once, and the server runs its `wait` on the event loop, where
it holds no thread and no database connection. Under plain WSGI, what the view had to say is the whole answer.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpResponse

from gofish_api.http.problems import unavailable

Write = Callable[[bytes], Awaitable[None]]
AskAgain = Callable[[], Awaitable[HttpResponse]]

# Kept by the server, for this process.
waiting: set[asyncio.Future[Any]] = set()


class Stream(HttpResponse):
    """Sends `opening`, then whatever `wait` writes until it returns."""

    def __init__(self, opening: bytes, wait: Callable[[Write], Awaitable[None]]) -> None:
        _check_room()
        super().__init__(opening, content_type="text/event-stream")
        self["X-Accel-Buffering"] = "no"
        self.wait = wait


class LongPoll(HttpResponse):
    """Sends what `wait` returns: a new body, a new response, or None for `meanwhile` as it is."""

    def __init__(
        self, meanwhile: HttpResponse, wait: Callable[[AskAgain], Awaitable[HttpResponse | bytes | None]]
    ) -> None:
        _check_room()
        super().__init__(meanwhile.content, status=meanwhile.status_code)
        self.headers = meanwhile.headers
        self.wait = wait


def _check_room() -> None:
    if len(waiting) >= settings.MAX_LISTENERS:
        raise unavailable("This server has as many listeners as it can hold.")
