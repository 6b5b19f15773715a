"""A proxy that answers as a later release might: with more fields in every JSON object, at every depth."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import httpx

NEW_FIELDS = {
    "new_text": "later",
    "new_number": 1.5,
    "new_flag": True,
    "new_null": None,
    "new_list": [1, {"a": "b"}],
    "new_object": {"a": [None]},
}


def with_new_fields(value):
    if isinstance(value, dict):
        return {name: with_new_fields(each) for name, each in value.items()} | NEW_FIELDS
    return [with_new_fields(each) for each in value] if isinstance(value, list) else value


@contextmanager
def later_release(server_url):
    """Yields its URL."""

    class Relay(BaseHTTPRequestHandler):
        def relay(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            passed = ("Accept", "Authorization", "Content-Type", "If-None-Match")
            headers = {name: self.headers[name] for name in passed if name in self.headers}
            answer = upstream.request(self.command, self.path, headers=headers, content=body)
            content = (
                answer.content and json.dumps(with_new_fields(answer.json()), ensure_ascii=False).encode()
            )
            self.send_response_only(answer.status_code)
            for name in ("Content-Type", "ETag"):
                if name in answer.headers:
                    self.send_header(name, answer.headers[name])
            self.send_header("Content-Length", str(len(content)))
            self.send_header("Connection", "close")
            self.end_headers()
            self.wfile.write(content)

        do_GET = do_POST = do_DELETE = relay  # noqa: N815

    with (
        httpx.Client(base_url=server_url, timeout=60, trust_env=False) as upstream,
        ThreadingHTTPServer(("127.0.0.1", 0), Relay) as proxy,
    ):
        threading.Thread(target=proxy.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{proxy.server_port}"
        finally:
            proxy.shutdown()
