"""For the few queries of every move, where building and planning them would cost more than running them."""

import threading
from collections.abc import Callable, Iterable
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import msgspec
import psycopg
from django.db import connections
from django.db.models import BooleanField, Expression, Func, QuerySet, TextField

# A plan that was made for a small table can be a bad one when the table has grown.
RUNS_A_PLAN = 2000


class Statement:
    """SQL that PostgreSQL plans once a connection. Parameters are written `%(name)s`."""

    def __init__(self, sql_for_vendor: Callable[[str], str]) -> None:
        self._sql_for_vendor = sql_for_vendor
        self._thread = threading.local()

    @cached_property
    def _sql(self) -> str:
        return self._sql_for_vendor(connections["default"].vendor)

    def rows(self, **parameters: Any) -> list[Any]:
        database = connections["default"]
        if database.vendor == "sqlite":
            with database.cursor() as cursor:
                cursor.execute(self._sql, parameters)
                return [tuple(map(_aware, row)) for row in cursor.fetchall()]
        with database.wrap_database_errors:
            cursor = self._kept_cursor(database)
            # Django's wrapper, so that the query shows wherever queries are logged or counted.
            (database.make_debug_cursor(cursor) if database.queries_logged else cursor).execute(
                self._sql, parameters
            )
            return list(cursor.fetchall())

    def _kept_cursor(self, database: Any) -> Any:
        kept = self._thread
        if not getattr(kept, "runs_left", 0) or kept.cursor.connection is not database.connection:
            database.ensure_connection()
            kept.cursor, kept.runs_left = psycopg.Cursor(database.connection), RUNS_A_PLAN
            kept.cursor.execute("SET plan_cache_mode = force_generic_plan; DISCARD PLANS", prepare=False)
        kept.runs_left -= 1
        return kept.cursor


def compiled(query: Callable[[], QuerySet[Any, Any]]) -> Statement:
    """A `values_list` that is built once. Each value in it must be a Parameter."""

    def sql(vendor: str) -> str:
        text, values = query().query.sql_with_params()
        assert not values
        return text

    return Statement(sql)


class Parameter(Expression):
    def __init__(self, name: str) -> None:
        super().__init__(TextField())
        self._name = name

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return f"%({self._name})s", []


class Among(Func):
    """Like `column__in`, for a Parameter whose value is made by `listed`."""

    output_field = BooleanField()
    arg_joiner = " IN (SELECT value FROM json_each("
    template = "%(expressions)s))"

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(
            compiler,
            connection,
            arg_joiner=" = ANY(ARRAY(SELECT json_array_elements_text(",
            template="%(expressions)s)))",
        )


def listed(values: Iterable[str]) -> str:
    return msgspec.json.encode(list(values)).decode()


def _aware(value: Any) -> Any:
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) else value
