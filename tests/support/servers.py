"""Real servers, on a database of their own: PostgreSQL if DATABASE_URL names one, and otherwise SQLite."""

import os
import re
import secrets
import signal
import subprocess
import sys
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.contract import ROOT
from tests.support.people import Api

GOFISH = str(Path(sys.executable).with_name("gofish"))
POSTGRES_URL = url if (url := os.environ.get("DATABASE_URL", "")).startswith("postgres") else None


def eventually(condition, seconds=30):
    """The condition's first true value. For what gives no signal of its own."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.02)
    return value


class Site(ExitStack):
    """A data folder and a database. Leaving it stops its servers and drops the database."""

    def __init__(self, folder, postgres_url=POSTGRES_URL):
        super().__init__()
        self.folder = folder
        self.database_url = self._create_database(postgres_url) if postgres_url else ""
        self.environment = os.environ | {
            "DATABASE_URL": self.database_url,
            "GOFISH_DATA_DIR": str(folder / "data"),
            "GOFISH_RATE_LIMITS": "off",
            "DJANGO_SETTINGS_MODULE": "tests.support.server_settings",
            "PYTHONDONTWRITEBYTECODE": "",  # or each of many servers would compile the product again
            "PYTHONPATH": str(ROOT),
        }

    def serve(self, *, port=0, workers=1, **variables):
        server = Server(self, ["serve", "--port", str(port), "--workers", str(workers)], variables)
        self.callback(server.kill)
        return server.ready()

    def run(self, *arguments, **variables):
        """Runs `gofish` to its end."""
        environment = self.environment | variables
        return subprocess.run(
            [GOFISH, *arguments], env=environment, capture_output=True, text=True, timeout=120
        )

    def _create_database(self, postgres_url):
        name = f"gofish_test_{secrets.token_hex(6)}"

        def execute(statement):
            with psycopg.connect(postgres_url, autocommit=True) as connection:
                connection.execute(statement)

        execute(f"CREATE DATABASE {name}")
        self.callback(execute, f"DROP DATABASE {name} WITH (FORCE)")
        parts = urlsplit(postgres_url)
        return f"{parts.scheme}://{parts.netloc}/{name}?{parts.query}"


class Server:
    """After `ready`, it has a `url`, a `port` and an `api`."""

    def __init__(self, site, arguments, variables, program=GOFISH):
        self._log = site.folder / f"server-{secrets.token_hex(4)}.log"
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                [program, *arguments],
                env=site.environment | variables,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )

    def ready(self):
        def address():
            assert self.process.poll() is None, self.log()
            return re.search(r"(http://[\d.]+:(\d+))/docs", self.log())

        found = eventually(address, 60)
        self.url, self.port = found[1], int(found[2])
        self.api = Api(base_url=self.url)
        self.api.client.get("/healthz")
        return self

    def log(self):
        return self._log.read_text()

    def stop(self, seconds=5):
        self.process.terminate()
        self.process.wait(seconds)

    def kill(self):
        """SIGKILL, to the workers too."""
        if self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
