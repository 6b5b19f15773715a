from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock, Timeout


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate(say: Callable[[str], None]) -> None:
    """Safe when several nodes start at once: one migrates while the others wait."""
    with _alone(lambda: say("Waiting for another node to finish migrating the database.")):
        if not is_migrated():
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def _alone(announce_wait: Callable[[], None]) -> Iterator[None]:
    if connection.vendor == "sqlite":
        if not Path(connection.settings_dict["NAME"]).parent.is_dir():  # the lock would make it
            raise OperationalError("the SQLite file's folder does not exist.")
        lock = FileLock(f"{connection.settings_dict['NAME']}.lock")
        try:
            held = lock.acquire(blocking=False)
        except Timeout:
            announce_wait()
            held = lock.acquire()
        with held:
            yield
        return
    with connection.cursor() as cursor:
        if cursor.execute("SELECT pg_try_advisory_lock(hashtextextended('migrate', 0))").fetchone() != (
            True,
        ):
            announce_wait()
            cursor.execute("SELECT pg_advisory_lock(hashtextextended('migrate', 0))")
    try:
        yield
    finally:
        connection.close()  # which frees the lock
