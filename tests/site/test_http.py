"""What only a real socket shows."""

import contextlib
import json
import socket
from http.client import HTTPResponse

import pytest

from tests.support.people import refusal

POST = b"POST /api/v1/auth/guest HTTP/1.1\r\nHost: x\r\n"


def exchange(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        response = HTTPResponse(connection)
        response.begin()
        return response.status, json.loads(response.read())


def test_a_chunked_body_is_read(server):
    answer = server.api.anyone.send("POST", "/auth/guest", content=iter([b'{"name"', b': "Ada"}']))
    assert (answer.request.headers["Transfer-Encoding"], answer.json()["player"]["name"]) == (
        "chunked",
        "Ada",
    )


@pytest.mark.parametrize(
    "unfinished",
    [
        POST + b"Content-Length: 10000000000\r\n\r\n",
        POST + b"Transfer-Encoding: chunked\r\n\r\nffffffff\r\n" + b" " * 70_000,
        POST + b"X-Padding: " + b"x" * 40_000,
    ],
    ids=["declared", "chunked", "headers"],
)
def test_too_much_is_refused_before_the_rest_is_sent(server, unfinished):
    status, problem = exchange(server, unfinished)
    assert (status, problem["code"]) == (413, "too_large")


@pytest.mark.parametrize(
    "garbage", [b"HELLO\r\n\r\n", POST + b"Content-Length: -1\r\n\r\n", b"GET /\xff HTTP/9\r\n\r\n"]
)
def test_what_is_not_http_gets_a_problem_too(server, garbage):
    status, problem = exchange(server, garbage)
    assert (status, problem["code"]) == (400, "invalid_request")


@pytest.mark.parametrize(
    "route", ["/players/%ff", "/games/%ed%a0%80", "/games?status=%ff", "/invites/" + "9" * 9000]
)
def test_a_url_that_is_not_text_is_the_callers_fault(server, route):
    assert refusal(server.api.anyone.send("GET", route))[0] in (400, 404)


def test_an_offer_of_http_2_does_not_lose_the_body(server):
    offer = b'Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: 14\r\n\r\n{"name":"Ada"}'
    assert exchange(server, POST + offer)[1]["player"]["name"] == "Ada"


def test_a_request_that_is_never_finished_is_dropped(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(POST)
        with contextlib.suppress(ConnectionResetError):
            assert connection.recv(1) == b""


def test_head_has_the_headers_of_get_and_does_not_wait(server):
    ada = server.api.guest()
    route = f"/games/{ada.create()['id']}"
    assert ada.send("HEAD", route).headers["ETag"] == ada.send("GET", route).headers["ETag"]
    assert ada.send("HEAD", f"{route}/stream").status_code == 200


CHUNKED = POST + b"Transfer-Encoding: chunked\r\n\r\n2\r\n{}\r\n0\r\n"


def test_a_trailer_is_no_header(server):
    assert exchange(server, CHUNKED + b"Authorization: Nonsense\r\n\r\n")[0] == 201


@pytest.mark.parametrize(
    "trailers", [b"X-Many: trailers\r\n" * 4000, b"X-Endless: " + b"x" * 600_000], ids=["many", "one"]
)
def test_trailers_are_bounded(server, trailers):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        with contextlib.suppress(ConnectionError):
            connection.sendall(CHUNKED + trailers)
        assert connection.recv(12) == b"HTTP/1.1 413"
