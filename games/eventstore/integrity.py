"""Checks the projections against the log, or makes them again. Both are safe beside a running server.

Each works in batches, so memory stays flat and no lock is held for long.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Count, Exists, Model, OuterRef, Q, QuerySet, Sum

from accounts.models import Player
from games.bots.roster import BOT_NAMES
from games.engine.match.audit import first_fault
from games.engine.match.events import Rating
from games.engine.match.state import Match
from games.eventstore import codec, projections, store
from games.models import Game, Participation, PlayerStats, Snapshot, Standing
from gofish_api.db.locks import locked

BATCH = 100
_UNFOLDABLE = (ValueError, LookupError, TypeError, ArithmeticError)


@dataclass(frozen=True)
class Progress:
    games: int = 0
    faults: Sequence[str] = ()


def rebuild() -> Iterator[Progress]:
    store.clear_cache()
    for orphans in _orphans():
        orphans.delete()
    for game_ids in _batches(store.game_ids(), "game"):
        logs, faults = _readable_logs(game_ids)  # the folding is done here, before the lock
        with transaction.atomic():
            store.lock(logs)
            matches = [log.match for log in store.read_many(dict.fromkeys(logs)).values()]
            projections.upsert([_snapshot(match) for match in matches])
            projections.write_listings(matches)
        yield Progress(len(game_ids), faults)
    for players in _players():
        with locked(projections.RESULTS_LOCK):
            for expected, stored in _results(players).values():
                stored.delete()
                projections.upsert(expected)


def verify() -> Iterator[Progress]:
    store.clear_cache()
    for orphans in _orphans():
        yield Progress(faults=[f"{row._meta.model_name} {row.pk}: has no log" for row in orphans[:BATCH]])
    for game_ids in _batches(store.game_ids(), "game"):
        logs, faults = _readable_logs(game_ids)
        faults += [
            f"game {game_id}: {fault}" for game_id, log in logs.items() if (fault := first_fault(log.records))
        ]
        if _wrong_listings(logs):
            with transaction.atomic():  # a game may just have moved on, so look again while it cannot
                store.lock(logs)
                faults += _wrong_listings(store.read_many(dict.fromkeys(logs)))
        yield Progress(len(game_ids), faults)
    for players in _players():
        with locked(projections.RESULTS_LOCK):
            wrong = [(id, what) for what, rows in _results(players).items() for id in _differing(*rows)]
        yield Progress(faults=[f"player {id}: the {what} differs from the log" for id, what in wrong])


def _orphans() -> list[QuerySet[Any]]:
    has_log = Exists(store.game_ids().filter(game=OuterRef("pk")))
    seat_has_log = Exists(store.game_ids().filter(game=OuterRef("game")))
    return [
        Game.objects.exclude(has_log),
        Snapshot.objects.exclude(has_log),
        Participation.objects.exclude(seat_has_log),
    ]


def _batches(ids: QuerySet[Any, str], column: str) -> Iterator[list[str]]:
    last = ""
    while batch := list(ids.filter(**{f"{column}__gt": last})[:BATCH]):
        yield batch
        last = batch[-1]


def _players() -> Iterator[list[str]]:
    yield list(BOT_NAMES)
    yield from _batches(Player.objects.order_by("id").values_list("id", flat=True), "id")


def _snapshot(match: Match) -> Snapshot:
    return Snapshot(*projections.snapshot_values(match))  # type: ignore[misc]


def _readable_logs(game_ids: list[str]) -> tuple[dict[str, store.Log], list[str]]:
    """One damaged log must not hide the others."""
    with suppress(*_UNFOLDABLE):
        return store.read_many(dict.fromkeys(game_ids, 0)), []
    logs: dict[str, store.Log] = {}
    faults = []
    for game_id in game_ids:
        try:
            logs |= store.read_many({game_id: 0})
        except _UNFOLDABLE as error:
            faults.append(f"game {game_id}: its log does not fold: {error}")
    return logs, faults


def _wrong_listings(logs: dict[str, store.Log]) -> list[str]:
    matches = [log.match for log in logs.values()]
    seats = [seat for match in matches for seat in projections.seat_rows(match)]
    wrong = {
        "listing": _differing(map(projections.game_row, matches), Game.objects.filter(id__in=logs)),
        "snapshot": _differing(map(_snapshot, matches), Snapshot.objects.filter(game__in=logs)),
        "participation": _differing(seats, Participation.objects.filter(game__in=logs)),
    }
    return [
        f"game {game_id}: its {what} differs from the log"
        for what, game_ids in wrong.items()
        for game_id in game_ids
    ]


def _results(players: list[str]) -> dict[str, tuple[Sequence[Model], QuerySet[Any]]]:
    """Returns the rows that these players should have, beside those that are stored."""
    seats, latest = Participation.objects.filter(player__in=players), dict[str, Rating]()
    for rating in store.ratings_after(seats.filter(rated_on__isnull=False).values("game")):
        if rating.player in players and rating.games >= latest.get(rating.player, rating).games:
            latest[rating.player] = rating
    standings = list(map(projections.standing_row, latest.values()))
    totals = {"games": Count("*"), "wins": Count("won", filter=Q(won=True)), "books": Sum("books")}
    stats = [PlayerStats(**row) for row in seats.filter(counted=True).values("player").annotate(**totals)]
    return {
        "rating": (standings, Standing.objects.filter(player__in=players)),
        "count of games": (stats, PlayerStats.objects.filter(player__in=players)),
    }


def _differing(expected: Iterable[Model], stored: QuerySet[Any]) -> list[str]:
    """The first column of each row that is wrong, missing or not wanted."""
    columns = [column.attname for column in stored.model._meta.concrete_fields]
    wanted = {tuple(getattr(row, column) for column in columns) for row in expected}
    found = {tuple(map(_as_written_today, columns, row)) for row in stored.values_list(*columns)}
    return sorted({row[0] for row in wanted ^ found})


def _as_written_today(column: str, value: Any) -> Any:
    """A snapshot from an earlier release lacks the fields that have been added since."""
    if column == "state":
        with suppress(ValueError):
            return codec.encode(codec.decode_match(value))
    return value
