"""A plain client on one connection. It is thin, so that its own time does not blur a comparison."""

import json
from http.client import HTTPConnection
from typing import Any
from urllib.parse import urlsplit


class Client:
    def __init__(self, url: str) -> None:
        self._connection = HTTPConnection(urlsplit(url).netloc, timeout=60)
        self.etag = ""  # of the latest answer

    def get(self, path: str, token: str = "") -> bytes:
        return self._send("GET", path, token, None)

    def post(self, path: str, token: str = "", **fields: object) -> Any:
        return json.loads(self._send("POST", path, token, json.dumps(fields).encode()))

    def _send(self, method: str, path: str, token: str, body: bytes | None) -> bytes:
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        self._connection.request(method, f"/api/v1{path}", body, headers)
        response = self._connection.getresponse()
        answer, self.etag = response.read(), response.getheader("ETag", "")
        if response.status >= 300:
            raise RuntimeError(f"{method} {path}: {response.status} {answer.decode()}")
        return answer
