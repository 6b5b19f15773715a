"""From ASGI to Django's WSGI handler in one thread hop.

Django's own ASGI handler hops several times a request, and keeps a thread for each open stream.
"""

import io
import sys
from collections.abc import Awaitable, Callable
from contextlib import closing
from typing import Any, cast
from urllib.parse import unquote_to_bytes

from django.core.handlers.wsgi import WSGIHandler, WSGIRequest
from django.http import HttpResponse

from gofish_api import metrics
from gofish_api.db.threads import DatabaseThreads
from gofish_api.http.holding import LongPoll, Stream
from gofish_api.http.parsing import MAX_BODY_BYTES
from gofish_api.server.waiting import Receive, wait_while_connected

Message = dict[str, Any]
Send = Callable[[Message], Awaitable[None]]

REQUEST_THREADS = 4


class Bridge:
    def __init__(self, django: WSGIHandler) -> None:
        self._django = django
        self._threads = DatabaseThreads("request", REQUEST_THREADS)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        body = await _read_body(scope, receive)
        if body is None:
            return
        response = await self._threads.run(self._respond, scope, body, {})
        if isinstance(response, Stream) and scope["method"] == "GET":
            await send(_head(response))
            await _write(send, response.content)
            wait = response.wait
            del response  # thousands of streams may be open
            with metrics.OPEN_STREAMS.track_inprogress():
                await wait_while_connected(wait(lambda chunk: _write(send, chunk)), receive)
            await send({"type": "http.response.body"})
            return
        if isinstance(response, LongPoll):
            response = await self._long_poll(response, scope, receive)
        if response.status_code not in (204, 304):
            response.setdefault("Content-Length", str(len(response.content)))
        await send(_head(response))
        await send({"type": "http.response.body", "body": response.content})

    async def _long_poll(self, response: LongPoll, scope: Message, receive: Receive) -> HttpResponse:
        def ask_again() -> Awaitable[HttpResponse]:
            again = {"gofish.asked_again": True, "HTTP_X_REQUEST_ID": response["X-Request-Id"]}
            return self._threads.run(self._respond, scope, (b"", 0), again)

        with metrics.OPEN_POLLS.track_inprogress():
            outcome = await wait_while_connected(response.wait(ask_again), receive)
        if isinstance(outcome, HttpResponse):
            return outcome
        if outcome is not None:
            response.content = outcome
        return response

    def _respond(self, scope: Message, body: tuple[bytes, int], extra: Message) -> HttpResponse:
        """Sends no request signals. They tidy database connections, which the threads do themselves."""
        response = self._django.get_response(WSGIRequest(_environ(scope, *body) | extra))
        if not response.streaming:
            return cast(HttpResponse, response)
        with closing(response):  # a static file
            content = b"".join(cast(Any, response))
        return HttpResponse(content, status=response.status_code, headers=dict(response.headers))


async def _read_body(scope: Message, receive: Receive) -> tuple[bytes, int] | None:
    """The body and its length, or None if the caller left. Past the limit only the length goes on."""
    declared = next((int(value) for name, value in scope["headers"] if name == b"content-length"), 0)
    if declared > MAX_BODY_BYTES:
        return b"", declared
    body = b""
    while len(body) <= MAX_BODY_BYTES:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message["body"]
        if not message["more_body"]:
            return body, len(body)
    return b"", len(body)


def _environ(scope: Message, body: bytes, length: int) -> Message:
    host, port = scope["server"]
    environ = {
        "REQUEST_METHOD": scope["method"],
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "REMOTE_ADDR": scope["client"][0] if scope["client"] else "",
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


def _head(response: HttpResponse) -> Message:
    cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
    headers = [(name.encode(), value.encode("latin-1")) for name, value in (*response.items(), *cookies)]
    return {"type": "http.response.start", "status": response.status_code, "headers": headers}


def _write(send: Send, chunk: bytes) -> Awaitable[None]:
    return send({"type": "http.response.body", "body": chunk, "more_body": True})
