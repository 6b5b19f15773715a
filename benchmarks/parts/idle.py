"""What a server uses with nothing to do, and with many streams open on games where nothing happens."""

import resource
import socket
import time
from argparse import ArgumentParser, Namespace
from contextlib import ExitStack
from dataclasses import astuple, dataclass
from urllib.parse import urlsplit

from benchmarks import report, scripts
from benchmarks.client import Client
from benchmarks.driver import drive
from benchmarks.servers import Server, family, gofish

_OTHER_CLIENTS = """SELECT count(*) FROM pg_stat_activity
                    WHERE backend_type = 'client backend' AND pid <> pg_backend_pid()"""


@dataclass(frozen=True)
class Usage:
    megabytes: float
    threads: int
    connections: int
    server_percent: float
    database_percent: float


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--streams", type=int, default=10_000, help="streams, four to a game")
    parser.add_argument(
        "--seconds", type=int, default=15, help="how long CPU is watched; pings are 15 s apart"
    )


def run(options: Namespace) -> None:
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, options.streams + 100), hard))
    for database in "PostgreSQL", "SQLite":
        with gofish(postgres=database == "PostgreSQL") as server:
            before, after = _without_and_with_streams(server, options.streams, options.seconds)
        report.table(
            [database, "MB", "threads", "database connections", "server CPU, %", "database CPU, %"],
            [("no streams", *astuple(before)), (f"{options.streams:,} streams", *astuple(after))],
        )
        report.at_most("KB a stream", 1000 * (after.megabytes - before.megabytes) / options.streams, 25)
        report.at_most("threads added", after.threads - before.threads, 0)
        report.at_most("database connections added", after.connections - before.connections, 0)
        idle = before.server_percent + before.database_percent
        report.at_most("CPU of both with no streams, % of a core", idle, 1)


def _without_and_with_streams(server: Server, count: int, seconds: int) -> tuple[Usage, Usage]:
    report.progress("making games")
    drive(server, scripts.whole_games(20), at_once=20)  # pools start their threads only under load
    api = Client(server.url)
    games = []
    for _ in range(0, count, scripts.SEATS):
        token = api.post("/auth/guest")["token"]
        games.append((api.post("/games", token)["id"], token))
    before = _usage(server, seconds)
    report.progress(f"opening {count:,} streams")
    with ExitStack() as stack:
        streams = [
            stack.enter_context(_stream(server, *games[number // scripts.SEATS])) for number in range(count)
        ]
        after = _usage(server, seconds)
        for stream in streams:  # one that the server had dropped would have cost it nothing
            _read_until(stream, b"event: ping")
    return before, after


def _stream(server: Server, game: str, token: str) -> socket.socket:
    address = urlsplit(server.url)
    stream = socket.create_connection((address.hostname, address.port), timeout=60)
    headers = f"Host: {address.netloc}\r\nAuthorization: Bearer {token}\r\n"
    stream.sendall(f"GET /api/v1/games/{game}/stream HTTP/1.1\r\n{headers}\r\n".encode())
    _read_until(stream, b"data: ")
    return stream


def _read_until(stream: socket.socket, wanted: bytes) -> None:
    heard = b""
    while wanted not in heard:
        if not (more := stream.recv(65536)):
            raise RuntimeError(f"a stream ended: {heard!r}")
        heard += more


def _usage(server: Server, seconds: int) -> Usage:
    server.settle()
    report.progress(f"watching for {seconds} s")
    before = server.cpu_seconds()
    time.sleep(seconds)
    own, database = (end - start for start, end in zip(before, server.cpu_seconds(), strict=True))
    processes = family(server.process)
    return Usage(
        megabytes=sum(process.memory_info().rss for process in processes) / 1e6,
        threads=sum(process.num_threads() for process in processes),
        connections=_connections(server),
        server_percent=100 * own / seconds,
        database_percent=100 * database / seconds,
    )


def _connections(server: Server) -> int:
    if not server.postgres:
        return sum(file.path.endswith(".sqlite3") for each in server.workers() for file in each.open_files())
    with server.database() as database:
        [(count,)] = database.execute(_OTHER_CLIENTS)
    return count
