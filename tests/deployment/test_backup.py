import os
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path

import psycopg
import pytest

from tests.deployment.page import code_under
from tests.support.people import Person, play, seat_all
from tests.support.postgres import postgres_program
from tests.support.programs import require
from tests.support.servers import GOFISH, POSTGRES_URL, Site


def run_script(script, site, folder):
    tool = postgres_program("pg_dump") if POSTGRES_URL else require("sqlite3")
    path = os.pathsep.join([str(Path(GOFISH).parent), str(Path(tool).parent), os.environ["PATH"]])
    environment = site.environment | {"PATH": path}
    ran = subprocess.run(["sh", "-ec", script], env=environment, cwd=folder, capture_output=True, text=True)
    assert ran.returncode == 0, ran.stderr
    return ran.stdout


def connect(site):
    if POSTGRES_URL:
        return psycopg.connect(site.database_url)
    return sqlite3.connect(site.folder / "data" / "gofish.sqlite3")


def test_a_backup_of_a_running_server_is_restored_elsewhere_and_play_goes_on(site, tmp_path):
    back_up, restore = code_under("With PostgreSQL" if POSTGRES_URL else "With SQLite")
    people = site.serve().api.guests(2)
    game = people[0].read(play(people, seat_all(people), moves=3))
    run_script(back_up, site, tmp_path)
    play(people, game, moves=1)

    (tmp_path / "elsewhere").mkdir()
    with Site(tmp_path / "elsewhere") as elsewhere:
        assert "Games verified: 1. No faults." in run_script(restore, elsewhere, tmp_path)

        client = elsewhere.serve().api.client
        people = [Person(client, {"token": each.token, "player": {"id": each.id}}) for each in people]
        assert people[0].read(game) == game
        assert play(people, game)["status"] == "finished"
        with closing(connect(elsewhere)) as database, pytest.raises(Exception, match="append-only"):
            database.execute("DELETE FROM games_event")
