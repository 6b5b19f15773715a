from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from filelock import FileLock


def is_migrated() -> bool:
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def migrate() -> None:
    """Safe when several nodes start at once: one migrates while the others wait."""
    with _alone():
        if not is_migrated():
            call_command("migrate", verbosity=0, interactive=False)


@contextmanager
def _alone() -> Iterator[None]:
    if connection.vendor == "sqlite":
        if not Path(connection.settings_dict["NAME"]).parent.is_dir():  # the lock would make it
            raise OperationalError("the SQLite file's folder does not exist.")
        with FileLock(f"{connection.settings_dict['NAME']}.lock"):
            yield
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(hashtextextended('migrate', 0))")
    try:
        yield
    finally:
        connection.close()  # which frees the lock
