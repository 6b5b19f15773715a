"""For the few statements of every move, which the ORM would take longer to build than to run."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from django.db import connections
from django.db.models import Model


def fetch(sql: str, params: Sequence[Any]) -> list[Any]:
    """Returns the rows. Times go in and come out aware, on either database."""
    database = connections["default"]
    naive = database.vendor == "sqlite"
    if naive:
        params = [database.ops.adapt_datetimefield_value(p) if isinstance(p, datetime) else p for p in params]
    database.ensure_connection()
    cursor, sql = _cursor(database, sql, (database.connection, database.queries_logged))
    rows: list[Any] = cursor.execute(sql, params).fetchall()
    return [tuple(map(_aware, row)) for row in rows] if naive else rows


def placeholders(count: int) -> str:
    return ", ".join(["%s"] * count) or "NULL"


def insert_if(condition: str, params: Sequence[Any], rows: Sequence[Model]) -> bool:
    """Runs the statement `condition`, and inserts `rows` if it returns a row. Returns whether it did.

    On PostgreSQL it is all one statement, and so atomic. On SQLite, call it in a transaction.
    """
    database = connections["default"]
    inserts = [_insert(row, database) for row in rows]
    if database.vendor == "sqlite":
        return bool(fetch(condition, params)) and all(fetch(f"{sql} RETURNING 1", v) for sql, v in inserts)
    steps = [condition, *(f"{sql} FROM step{n} RETURNING 1" for n, (sql, _) in enumerate(inserts))]
    chain = ", ".join(f"step{n} AS ({step})" for n, step in enumerate(steps))
    values = [*params, *(value for _, values in inserts for value in values)]
    return bool(fetch(f"WITH {chain} SELECT 1 FROM step{len(inserts)}", values))


def _insert(row: Model, database: Any) -> tuple[str, list[Any]]:
    table = row._meta
    fields = [field for field in table.concrete_fields if field is not table.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    values = [field.get_db_prep_save(getattr(row, field.attname), database) for field in fields]
    return f"INSERT INTO {table.db_table} ({columns}) SELECT {placeholders(len(values))}", values


@lru_cache(128)
def _cursor(database: Any, sql: str, until_changed: object) -> tuple[Any, str]:
    """psycopg keeps a cursor's adapters while it is given the very same string, which saves 8% of a move."""
    return database.cursor(), sql


def _aware(value: Any) -> Any:
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value
