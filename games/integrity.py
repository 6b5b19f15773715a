"""Checks the projections against the log, or makes them again. Both are safe beside a running server.

Each works in batches, so memory stays flat and no lock is held for long.
"""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from django.db import transaction
from django.db.models import Exists, Model, OuterRef, QuerySet

from accounts.models import Player
from games import codec, projections, ratings, store
from games.engine.match.audit import first_fault
from games.engine.match.events import Rating
from games.models import Game, Seat, Snapshot, Standing
from gofish_api.db.locks import locked

BATCH = 100


@dataclass(frozen=True)
class Progress:
    games: int = 0
    faults: Sequence[str] = ()


def rebuild() -> Iterator[Progress]:
    store.forget()
    for orphans in _orphans():
        orphans.delete()
    for games in _batches(store.game_ids(), "game"):
        logs, faults = _readable_logs(games)  # the folding is done here, before the lock
        with transaction.atomic():
            store.lock(logs)
            matches = [log.match for log in store.read_many(dict.fromkeys(logs)).values()]
            projections.upsert([projections.snapshot_row(match) for match in matches])
            projections.write_listings(matches)
        yield Progress(len(games), faults)
    for players in _members():
        with locked(ratings.LOCK):
            Standing.objects.filter(player__in=players).delete()
            projections.upsert(_standings_from_log(players))


def verify() -> Iterator[Progress]:
    store.forget()
    for orphans in _orphans():
        yield Progress(faults=[f"{row._meta.model_name} {row.pk}: has no log" for row in orphans[:BATCH]])
    for games in _batches(store.game_ids(), "game"):
        logs, faults = _readable_logs(games)
        faults += [
            f"game {game}: {fault}" for game, log in logs.items() if (fault := first_fault(log.records))
        ]
        if _wrong_listings(logs):
            with transaction.atomic():  # a game may just have moved on, so look again while it cannot
                store.lock(logs)
                faults += _wrong_listings(store.read_many(dict.fromkeys(logs)))
        yield Progress(len(games), faults)
    for players in _members():
        with locked(ratings.LOCK):
            wrong = _differing(_standings_from_log(players), Standing.objects.filter(player__in=players))
        yield Progress(faults=[f"player {player}: the rating differs from the log" for player in wrong])


def _orphans() -> list[QuerySet[Any]]:
    has_log = Exists(store.game_ids().filter(game=OuterRef("pk")))
    seat_has_log = Exists(store.game_ids().filter(game=OuterRef("game")))
    return [
        Game.objects.exclude(has_log),
        Snapshot.objects.exclude(has_log),
        Seat.objects.exclude(seat_has_log),
    ]


def _batches(ids: QuerySet[Any, str], column: str) -> Iterator[list[str]]:
    last = ""
    while batch := list(ids.filter(**{f"{column}__gt": last})[:BATCH]):
        yield batch
        last = batch[-1]


def _members() -> Iterator[list[str]]:
    return _batches(
        Player.objects.exclude(kind=Player.Kind.GUEST).order_by("id").values_list("id", flat=True), "id"
    )


def _readable_logs(games: list[str]) -> tuple[dict[str, store.Log], list[str]]:
    """One damaged log must not hide the others."""
    with suppress(ValueError, LookupError):
        return store.read_many(dict.fromkeys(games, 0)), []
    logs: dict[str, store.Log] = {}
    faults = []
    for game in games:
        try:
            logs |= store.read_many({game: 0})
        except (ValueError, LookupError) as error:
            faults.append(f"game {game}: its log does not fold: {error}")
    return logs, faults


def _wrong_listings(logs: dict[str, store.Log]) -> list[str]:
    matches = [log.match for log in logs.values()]
    seats = [seat for match in matches for seat in projections.seat_rows(match)]
    wrong = {
        "listing": _differing(map(projections.game_row, matches), Game.objects.filter(id__in=logs)),
        "snapshot": _differing(
            map(projections.snapshot_row, matches), Snapshot.objects.filter(game__in=logs)
        ),
        "seating": _differing(seats, Seat.objects.filter(game__in=logs)),
    }
    return [
        f"game {game}: its {what} differs from the log" for what, games in wrong.items() for game in games
    ]


def _standings_from_log(players: list[str]) -> list[Standing]:
    latest: dict[str, Rating] = {}
    rated = Seat.objects.filter(player__in=players, rated_on__isnull=False)
    for rating in store.ratings_after(rated.values("game")):
        if rating.player in players and rating.games >= latest.get(rating.player, rating).games:
            latest[rating.player] = rating
    return [projections.standing_row(rating) for rating in latest.values()]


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
