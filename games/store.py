"""Load and append: the only code that touches the event table."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import groupby
from operator import itemgetter
from typing import Any

import msgspec
from django.db import IntegrityError, transaction
from django.db.models import Max, QuerySet, TextField
from django.db.models.functions import Cast
from lru import LRU

from games import codec, projections, wake
from games.engine.match.events import GameFinished, MoveMade, Rating, Record
from games.engine.match.evolve import fold
from games.engine.match.state import Match
from games.models import Event, Snapshot
from gofish_api import metrics
from gofish_api.db.locks import atomic_in_turn
from gofish_api.db.prepared import Compiled, Parameter, Statement

CACHED_GAMES = 2048

Row = tuple[str, int, datetime, str, int, str]
NameRow = tuple[str, str, Any]  # a player's id, name and kind, or a game's id, name and None

# Each game's events from a `seq` on. `starts` is a JSON object, so one plan serves any number of games.
_TAILS = Statement(
    postgresql="""
        SELECT tail.* FROM json_each_text(%(starts)s) AS start, LATERAL (
            SELECT game, seq, at, type, version, data::text FROM games_event
            WHERE game = start.key AND seq >= start.value::integer ORDER BY seq
        ) AS tail""",
    sqlite="""
        SELECT game, seq, at, event.type, version, data FROM json_each(%(starts)s) AS start
        CROSS JOIN games_event AS event ON game = start.key AND seq >= start.value""",
)
# Appends only if the move was decided from the log's tail, and then gives the names that the answer needs.
_APPEND_MOVE = Statement(
    postgresql="""
        WITH snapshot AS (
            UPDATE games_snapshot
            SET seq = %(seq)s, state = %(state)s, turn_player = %(turn_player)s,
                due_at = %(due_at)s, failures = 0
            WHERE game_id = %(game_id)s AND seq = %(tail_seq)s AND EXISTS (
                SELECT FROM games_event WHERE game = %(game_id)s AND seq = %(tail_seq)s AND at = %(tail_at)s
            )
            RETURNING game_id, seq
        ), event AS (
            INSERT INTO games_event (game, seq, at, type, version, data)
            SELECT game_id, seq, %(at)s, %(type)s, %(version)s, %(data)s::jsonb FROM snapshot
            RETURNING game
        )
        SELECT id, name, kind FROM event, accounts_player WHERE id = ANY(%(people)s)
        UNION ALL SELECT game, name, NULL FROM event JOIN games_title USING (game)"""
)

# A fold is only ever a head start: it is always checked against the log's tail.
_folds: "LRU[str, Match]" = LRU(CACHED_GAMES)


class Conflict(Exception):
    """Another writer got there first. Load, and decide again."""


@dataclass(frozen=True, slots=True)
class Log:
    """A log's last records, and the match that the whole log leads to."""

    records: Sequence[Record]
    match: Match


def load(game: str) -> Match | None:
    log = read(game, after=None)
    return log.match if log else None


def remembered(game: str) -> Match | None:
    """It may be stale, so it is good only for `append_move_directly`, which finds that out."""
    return _folds.get(game)


def read(game: str, after: int | None = 0) -> Log | None:
    return read_many({game: after}).get(game)


def read_many(afters: Mapping[str, int | None]) -> dict[str, Log]:
    """For each game, its records after a `seq`, or none for None. One query, however many games."""
    cached = {game: _folds.get(game) for game in afters}
    starts = {game: _start(cached[game], after) for game, after in afters.items()}
    found = sorted(_TAILS.rows(starts=msgspec.json.encode(starts).decode()))
    tails = {game: list(rows) for game, rows in groupby(found, itemgetter(0))}
    logs: dict[str, Log] = {}
    for game, after in afters.items():
        rows, match = tails.get(game, []), cached[game]
        if match and not any(row[1:3] == (match.seq, match.updated_at) for row in rows):
            _folds.pop(game, None)  # the database has been restored to before this fold
            logs |= read_many({game: after})
        elif rows:
            logs[game] = _continued(match, rows, after)
    return logs


def append(match: Match, records: Sequence[Record]) -> None:
    """The records and their projections commit together. `match` is the state that they lead to."""
    try:
        with atomic_in_turn():
            projections.project(match, records)
            Event.objects.bulk_create(map(_event_row, records))
    except IntegrityError as error:
        raise Conflict from error
    transaction.on_commit(lambda: _committed(match, records))


def can_append_moves_directly() -> bool:
    database = transaction.get_connection()
    return database.vendor == "postgresql" and not database.in_atomic_block


def append_move_directly(before: Match, after: Match, record: Record) -> list[NameRow]:
    """`append` for one move, in one round trip. If `before` is stale it writes nothing, and has no rows."""
    names = _APPEND_MOVE.rows(
        **projections.snapshot_columns(after),
        tail_seq=before.seq,
        tail_at=before.updated_at,
        at=record.at,
        type=codec.TYPES[MoveMade],
        version=codec.VERSION,
        data=codec.encode(record.event),
        people=after.people,
    )
    if names:
        _committed(after, [record])
    return names


def lock(games: Collection[str]) -> None:
    """Nothing is appended to these games until the transaction ends."""
    list(Snapshot.objects.select_for_update().filter(game__in=games).order_by("pk").values_list("pk"))


def forget() -> None:
    _folds.clear()


def game_ids() -> QuerySet[Event, str]:
    return Event.objects.filter(seq=1).order_by("game").values_list("game", flat=True)


def ratings_after(games: QuerySet[Any, Any]) -> Iterator[Rating]:
    endings = Event.objects.filter(game__in=games, type=codec.TYPES[GameFinished])
    rows = endings.values_list("game", "seq", "at", "type", "version", Cast("data", TextField()))
    for row in rows.iterator():
        event = _record(row).event
        assert isinstance(event, GameFinished)
        yield from event.ratings


def last_position() -> int:
    return Event.objects.aggregate(last=Max("id"))["last"] or 0


def appended_since(position: int) -> list[tuple[int, str, int]]:
    """(position, game, seq). For SQLite only: on PostgreSQL, positions do not commit in order."""
    return _appended_since.rows(position=position)


@Compiled
def _appended_since() -> QuerySet[Event, Any]:
    return Event.objects.filter(id__gt=Parameter("position")).order_by("id").values_list("id", "game", "seq")


def _start(cached: Match | None, after: int | None) -> int:
    """A cached fold's last event is read again, to see that it is still there."""
    if cached is None:
        return 0
    return cached.seq if after is None else min(cached.seq, after + 1)


def _continued(match: Match | None, rows: Sequence[Row], after: int | None) -> Log:
    folded = match.seq if match else 0
    after = rows[-1][1] if after is None else after
    records = [_record(row) for row in rows if row[1] > min(folded, after)]
    latest = fold([record for record in records if record.seq > folded], match)
    if latest is not match:
        transaction.on_commit(lambda: _remember(latest))
    return Log([record for record in records if record.seq > after], latest)


def _record(row: Row) -> Record:
    game, seq, at, name, version, data = row
    return Record(game, seq, at, codec.decode_event(name, version, data))


def _event_row(record: Record) -> Event:
    return Event(
        game=record.game,
        seq=record.seq,
        at=record.at,
        type=codec.TYPES[type(record.event)],
        version=codec.VERSION,
        data=msgspec.to_builtins(record.event),
    )


def _remember(match: Match) -> None:
    _folds[match.id] = match


def _committed(match: Match, records: Sequence[Record]) -> None:
    _remember(match)
    metrics.MOVES.inc(sum(isinstance(record.event, MoveMade) for record in records))
    wake.committed(match)
