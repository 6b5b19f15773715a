"""From ASGI to Django's WSGI handler, in one thread hop.

Django's own ASGI handler was measured at 41% slower, and keeps a thread for each open stream. a2wsgi is 8%
slower, and cannot wait without a thread.
"""

import io
import sys
from collections.abc import Awaitable, Callable
from contextlib import aclosing, closing
from typing import Any
from urllib.parse import unquote_to_bytes

from django.core.handlers.wsgi import WSGIHandler
from django.http import HttpRequest, HttpResponseBase

from gofish_api import metrics
from gofish_api.api.parsers import MAX_BODY_BYTES
from gofish_api.api.waiting import REPEATED
from gofish_api.db.threads import DatabaseThreads
from gofish_api.server.waiting import Receive, wait_while_connected

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

REQUEST_THREADS = 4


class Handler(WSGIHandler):
    def get_response(self, request: HttpRequest) -> HttpResponseBase:
        """Keeps the response for the bridge, since tools such as Sentry wrap what `__call__` returns."""
        response = request.META["gofish.response"] = super().get_response(request)
        return response


class Bridge:
    def __init__(self, django: Handler) -> None:
        self._django = django
        self._threads = DatabaseThreads(REQUEST_THREADS, "request")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(scope, receive)
        if body is None:
            return
        response = await self._threads.run(self._respond, _environ(scope, *body))
        if hasattr(response, "wait"):
            response = await self._long_poll(response, scope, receive)
        await send(_head(response))
        if _is_stream(response) and scope["method"] == "GET":
            chunks = response.streaming_content
            del response  # thousands of streams may be open
            with metrics.OPEN_STREAMS.track_inprogress():
                await wait_while_connected(_send_all(chunks, send), receive)
            await send({"type": "http.response.body"})
        else:
            await send({"type": "http.response.body", "body": response.sent_body})

    async def _long_poll(self, response: Any, scope: Message, receive: Receive) -> Any:
        def repeat(found: Any) -> Awaitable[Any]:
            more = {REPEATED: found, "HTTP_X_REQUEST_ID": response.get("X-Request-Id", "")}
            return self._threads.run(self._respond, _environ(scope, b"", 0) | more)

        with metrics.OPEN_POLLS.track_inprogress():
            return await wait_while_connected(response.wait(repeat), receive) or response

    def _respond(self, environ: Message) -> Any:
        with closing(self._django(environ, lambda *_: None)) as chunks:  # type: ignore[arg-type]
            response = environ.pop("gofish.response")
            response.sent_body = b"" if _is_stream(response) else b"".join(chunks)
        if not _is_stream(response) and response.status_code not in (204, 304):
            response.setdefault("Content-Length", len(response.sent_body))
        return response


def _is_stream(response: HttpResponseBase) -> bool:
    return getattr(response, "is_async", False)


async def _send_all(chunks: Any, send: Send) -> None:
    async with aclosing(chunks):
        async for chunk in chunks:
            await send({"type": "http.response.body", "body": chunk, "more_body": True})


async def _read_body(scope: Message, receive: Receive) -> tuple[bytes, int] | None:
    """Returns the body and its length, or None if the caller left. A body past the limit is left out."""
    declared = next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)
    if declared > MAX_BODY_BYTES:
        return b"", declared
    body = b""
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body"):
            return body, len(body)
    return b"", len(body)


def _environ(scope: Message, body: bytes, length: int) -> Message:
    host, port = scope.get("server") or ("localhost", None)
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port or 80),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        "REMOTE_ADDR": scope["client"][0] if scope.get("client") else "",
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.input": io.BytesIO(body),
        "wsgi.errors": sys.stderr,
    }
    for name, value in scope["headers"]:
        if b"_" not in name:  # X_Forwarded_For must not pass for X-Forwarded-For
            key = "HTTP_" + name.decode("latin-1").upper().replace("-", "_")
            text = value.decode("latin-1")
            environ[key] = f"{environ[key]},{text}" if key in environ else text
    environ["CONTENT_TYPE"] = environ.pop("HTTP_CONTENT_TYPE", "")
    environ["CONTENT_LENGTH"] = str(length)
    return environ


def _head(response: HttpResponseBase) -> Message:
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    headers = [(name.encode(), value.encode("latin-1")) for name, value in (*response.items(), *cookies)]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}
