"""Ways to reach past the server into its database: to stall it, or to edit its log."""

import sqlite3
from contextlib import closing, contextmanager, suppress

import psutil
import psycopg


def connect(site):
    if site.database_url:
        return psycopg.connect(site.database_url)
    return sqlite3.connect(site.folder / "data" / "gofish.sqlite3", timeout=60)


@contextmanager
def game_locked(site, game):
    with connect(site) as database:
        database.execute("SELECT FROM games_snapshot WHERE game_id = %s FOR UPDATE", [game["id"]])
        yield


@contextmanager
def database_frozen(site, cluster):
    """SIGSTOP to all of our own PostgreSQL. On SQLite, another program holds the write lock."""
    if not cluster:
        with closing(connect(site)) as database:
            database.execute("BEGIN IMMEDIATE")
            yield
        return
    postmaster = psutil.Process(cluster.pid)
    postmaster.suspend()
    processes = [*postmaster.children(), postmaster]
    try:
        _signal(processes, psutil.Process.suspend)
        yield
    finally:
        _signal(processes, psutil.Process.resume)


def remove_events(database, condition):
    """As only the database's owner could."""
    if isinstance(database, sqlite3.Connection):
        (trigger,) = database.execute(
            "SELECT sql FROM sqlite_master WHERE name = 'games_event_no_delete'"
        ).fetchone()
        database.executescript(
            f"BEGIN IMMEDIATE; DROP TRIGGER games_event_no_delete;"
            f"DELETE FROM games_event WHERE {condition}; {trigger};"
        )
    else:
        database.execute(f"SET session_replication_role = replica; DELETE FROM games_event WHERE {condition}")
    database.commit()


def _signal(processes, send):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            send(process)
