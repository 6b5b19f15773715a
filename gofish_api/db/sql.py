"""For the few statements of every move, which the ORM would take longer to build than to run."""

from collections.abc import Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from itertools import chain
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
    tables = tuple(type(row) for row in rows)
    values = [
        [field.get_db_prep_save(getattr(row, field.attname), database) for field in _insert(type(row))[1]]
        for row in rows
    ]
    if database.vendor == "postgresql":
        return bool(fetch(_chained(condition, tables), list(chain(params, *values))))
    inserts = (
        fetch(f"{_insert(table)[0]} RETURNING 1", row) for table, row in zip(tables, values, strict=True)
    )
    return bool(fetch(condition, params)) and all(inserts)


@cache
def _insert(model: type[Model]) -> tuple[str, list[Any]]:
    fields = [field for field in model._meta.concrete_fields if field is not model._meta.auto_field]
    columns = ", ".join(f'"{field.column}"' for field in fields)
    return f"INSERT INTO {model._meta.db_table} ({columns}) SELECT {placeholders(len(fields))}", fields


@cache
def _chained(condition: str, tables: tuple[type[Model], ...]) -> str:
    steps = [condition, *(f"{_insert(table)[0]} FROM step{n} RETURNING 1" for n, table in enumerate(tables))]
    named = ", ".join(f"step{n} AS ({step})" for n, step in enumerate(steps))
    return f"WITH {named} SELECT 1 FROM step{len(tables)}"


@lru_cache(128)
def _cursor(database: Any, sql: str, until_changed: object) -> tuple[Any, str]:
    """psycopg keeps a cursor's adapters while it is given the very same string, which saves 8% of a move."""
    return database.cursor(), sql


def _aware(value: Any) -> Any:
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value
