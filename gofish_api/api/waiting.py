"""Responses that wait. A view returns one at once, and the waiting is done on the server's event loop, where
it holds no thread and no database connection."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any

from django.conf import settings
from django.http import HttpResponseBase, StreamingHttpResponse
from rest_framework.response import Response

from gofish_api.api.problems import unavailable

# Sends the request through Django again, with its argument in `request.META[REPEATED]`.
Repeat = Callable[[Any], Awaitable[HttpResponseBase]]
REPEATED = "gofish.repeated"

# This process's waits, kept by the server.
waiting: set[asyncio.Future[Any]] = set()


def event_stream(messages: AsyncIterator[bytes]) -> StreamingHttpResponse:
    _check_room()
    # These keep nginx from buffering the stream, and middleware from compressing each message apart.
    headers = {"X-Accel-Buffering": "no", "Content-Encoding": "identity"}
    return StreamingHttpResponse(messages, content_type="text/event-stream", headers=headers)


def long_poll(response: Response, wait: Callable[[Repeat], Awaitable[HttpResponseBase | None]]) -> Response:
    """The server sends what `wait` returns, or `response` if that is None."""
    _check_room()
    response.wait = wait  # type: ignore[attr-defined]
    return response


def _check_room() -> None:
    if len(waiting) >= settings.MAX_LISTENERS:
        raise unavailable("This server has as many listeners as it can hold.")
