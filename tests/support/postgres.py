"""A throwaway PostgreSQL with its stock, durable commits, which may be stopped, crashed and started again."""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import tempfile
from contextlib import suppress
from pathlib import Path

import psycopg

from tests.support.programs import require
from tests.support.servers import eventually

_SIGNALS = {"smart": signal.SIGTERM, "fast": signal.SIGINT, "immediate": signal.SIGQUIT}


def free_port():
    """Below the ports that the system hands out, so that it stays free while its server restarts."""
    while True:
        port = 20_000 + secrets.randbelow(10_000)
        with suppress(OSError), socket.create_server(("127.0.0.1", port)):
            return port


def postgres_program(name):
    newest_first = sorted(
        Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name)
    )
    return require(name, also_in=newest_first)


class Cluster:
    """Keyword arguments are settings, such as `max_connections=200`."""

    def __init__(self, **settings):
        self._port = free_port()
        self._settings = {"listen_addresses": "127.0.0.1", "unix_socket_directories": "", **settings}
        self._owner = "postgres" if os.getuid() == 0 else None  # PostgreSQL refuses to run as root
        self._process = None
        self.url = f"postgres://postgres@127.0.0.1:{self._port}/postgres"

    def __enter__(self):
        initdb = postgres_program("initdb")
        self._folder = Path(tempfile.mkdtemp(prefix="gofish-postgres-"))
        try:
            shutil.chown(self._folder, self._owner or os.getuid())
            made = self._spawn(
                initdb, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync"
            )
            assert made.wait() == 0, self.log()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.stop("immediate")
        shutil.rmtree(self._folder)

    @property
    def pid(self):
        """The postmaster's."""
        return self._process.pid

    def start(self):
        settings = [f"--{name}={value}" for name, value in self._settings.items()]
        self._process = self._spawn(postgres_program("postgres"), "-p", str(self._port), *settings)
        eventually(self._answers, 120)

    def stop(self, mode="fast"):
        """pg_ctl's modes. `immediate` is a crash: the next start recovers from the write-ahead log."""
        if self._process:
            self._process.send_signal(_SIGNALS[mode])
            self._process.wait(120)

    def log(self):
        return (self._folder / "log").read_text()

    def _spawn(self, program, *arguments):
        with (self._folder / "log").open("a") as log:
            command = [program, "-D", self._folder / "data", *arguments]
            return subprocess.Popen(command, user=self._owner, cwd=self._folder, stdout=log, stderr=log)

    def _answers(self):
        assert self._process.poll() is None, self.log()
        try:
            psycopg.connect(self.url).close()
        except psycopg.OperationalError:
            return False
        return True
