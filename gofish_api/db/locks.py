"""Named locks. To rule out deadlock, take them in this order: a player, a kind of quick match, the rows of
games by id, the results."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

_sqlite_turn = threading.Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """`transaction.atomic`, with a queue on SQLite, whose own way to wait is to sleep and try again."""
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    with _sqlite_turn if queues else nullcontext(), transaction.atomic():
        yield


def lock(name: str) -> None:
    """Held until the transaction ends. SQLite needs none: its transactions run one at a time."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(hashtextextended(%s, 0))", [name])


@contextmanager
def locked(name: str) -> Iterator[None]:
    with write_transaction():
        lock(name)
        yield
