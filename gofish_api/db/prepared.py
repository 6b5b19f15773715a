"""For the few queries of every move, where building and planning them would cost more than running them."""

import re
import threading
from collections.abc import Callable
from datetime import UTC, datetime
from functools import cached_property
from typing import Any

import msgspec
from django.db import connections
from django.db.models import BooleanField, Expression, Func, QuerySet, TextField
from psycopg.adapt import Transformer
from psycopg.errors import OperationalError, error_from_result
from psycopg.pq import ConnStatus, ExecStatus

# A plan that was made for a small table can be a bad one when the table has grown.
RUNS_A_PLAN = 2000

Value = str | int | datetime | list[str] | None

_PARAMETER = re.compile(r"%\((\w+)\)s")


class Statement:
    """SQL that PostgreSQL plans once a connection. Parameters are written `%(name)s`."""

    def __init__(self, **sql_by_vendor: str) -> None:
        self._sql_by_vendor = sql_by_vendor
        self._thread = threading.local()

    @cached_property
    def _sql(self) -> str:
        return self._sql_by_vendor[connections["default"].vendor]

    def rows(self, **values: Value) -> list[Any]:
        kept = self._thread
        if not hasattr(kept, "database"):
            kept.database, kept.plan = connections["default"], None
        database = kept.database
        if database.vendor == "sqlite":
            return _sqlite_rows(database, self._sql, values)
        if database.queries_logged:
            database.queries_log.append({"sql": self._sql, "time": "0"})
        with database.wrap_database_errors:
            if kept.plan is None or kept.plan.connection is not database.connection:
                database.ensure_connection()
                kept.plan = _Plan(database.connection, self._sql, f"gofish_{id(self)}")
            return list(kept.plan.run(values))


class _Plan:
    """Straight through libpq, which spares so small a query the Python in psycopg's cursor."""

    def __init__(self, connection: Any, sql: str, name: str) -> None:
        self.connection = connection
        self._name = name.encode()
        self._parameters = list(dict.fromkeys(_PARAMETER.findall(sql)))
        self._loader = Transformer()  # without Django's loaders, which are slower
        self._runs = 0
        numbered = _PARAMETER.sub(lambda found: f"${self._parameters.index(found[1]) + 1}", sql)
        self._checked(connection.pgconn.prepare(self._name, numbered.encode()))

    def run(self, values: dict[str, Value]) -> Any:
        pgconn, afresh = self.connection.pgconn, self._runs % RUNS_A_PLAN == 0
        if afresh:
            self._checked(pgconn.exec_(b"SET plan_cache_mode = force_generic_plan; DISCARD PLANS"))
        result = self._checked(
            pgconn.exec_prepared(self._name, [_as_text(values[name]) for name in self._parameters])
        )
        self._runs += 1
        self._loader.set_pgresult(result, set_loaders=afresh)
        return self._loader.load_rows(0, result.ntuples, tuple)

    def _checked(self, result: Any) -> Any:
        if result.status != ExecStatus.FATAL_ERROR:
            return result
        if self.connection.pgconn.status == ConnStatus.BAD:
            raise OperationalError(result.get_error_message())
        raise error_from_result(result)


def _as_text(value: Value) -> bytes | None:
    if isinstance(value, list):
        return b"{%s}" % msgspec.json.encode(value)[1:-1]
    return None if value is None else str(value).encode()


def _sqlite_rows(database: Any, sql: str, values: dict[str, Any]) -> list[Any]:
    for name, value in values.items():
        if isinstance(value, list):
            values[name] = msgspec.json.encode(value).decode()
        elif isinstance(value, datetime):
            values[name] = database.ops.adapt_datetimefield_value(value)
    with database.cursor() as cursor:
        cursor.execute(sql, values)
        rows = cursor.fetchall()
    return [
        tuple([cell.replace(tzinfo=UTC) if isinstance(cell, datetime) else cell for cell in row])
        for row in rows
    ]


class Compiled(Statement):
    """Decorates a function that builds a `values_list`, and calls it once. Each value must be a Parameter."""

    def __init__(self, query: Callable[[], QuerySet[Any, Any]]) -> None:
        super().__init__()
        self._query = query

    @cached_property
    def _sql(self) -> str:
        sql, values = self._query().query.sql_with_params()
        assert not values
        return sql


class Parameter(Expression):
    def __init__(self, name: str) -> None:
        super().__init__(TextField())
        self._name = name

    def as_sql(self, compiler: Any, connection: Any) -> Any:
        return f"%({self._name})s", []


class Among(Func):
    """`column__in`, for a Parameter that is a list of any length."""

    output_field = BooleanField()
    arg_joiner = " IN (SELECT value FROM json_each("
    template = "%(expressions)s))"

    def as_postgresql(self, compiler: Any, connection: Any) -> Any:
        return self.as_sql(compiler, connection, arg_joiner=" = ANY(", template="%(expressions)s)")
