"""From events to rows that can be listed. Each row is a function of the log, so it can be made again."""

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from django.db.models import Model

from games import codec, fingerprints
from games.engine.match import clock
from games.engine.match.events import GameFinished, MoveMade, Rating, Record
from games.engine.match.state import Match
from games.models import Game, Seat, Snapshot, Standing

Row = TypeVar("Row", bound=Model)

# A newcomer stands at 1000, and a rating grows both with skill and with the certainty of it.
BASE_RATING = 1000
POINTS_PER_SKILL = 40


def project(match: Match, records: Sequence[Record]) -> None:
    """The snapshot goes first: its row is the game's lock."""
    upsert([snapshot_row(match)])
    if not all(isinstance(record.event, MoveMade) for record in records):
        write_listings([match])
    for record in records:
        if isinstance(record.event, GameFinished):
            upsert([standing_row(rating) for rating in record.event.ratings])


def write_listings(matches: Sequence[Match]) -> None:
    upsert([game_row(match) for match in matches])
    Seat.objects.filter(game__in=[match.id for match in matches]).delete()
    Seat.objects.bulk_create([seat for match in matches for seat in seat_rows(match)])


def upsert(rows: Sequence[Row]) -> None:
    if rows:
        table = rows[0]._meta
        others = [field.name for field in table.concrete_fields if not field.primary_key]
        type(rows[0])._default_manager.bulk_create(
            rows, update_conflicts=True, unique_fields=["pk"], update_fields=others
        )


def snapshot_row(match: Match) -> Snapshot:
    return Snapshot(**snapshot_columns(match))


def snapshot_columns(match: Match) -> dict[str, Any]:
    seat = None if match.turn is None else match.seats[match.turn]
    return {
        "game_id": match.id,
        "seq": match.seq,
        "state": codec.encode(match),
        "turn_player": seat.player if seat and seat.state != "resigned" else "",
        "due_at": clock.due_at(match),
    }


def game_row(match: Match) -> Game:
    settings = match.settings
    return Game(
        id=match.id,
        status=match.status,
        is_public=settings.visibility == "public",
        rated=settings.rated,
        code=match.code,
        quick_kind=fingerprints.of_quick_game(settings)
        if settings.quick and match.status == "waiting"
        else "",
    )


def seat_rows(match: Match) -> Iterable[Seat]:
    result = match.result
    for number, seat in enumerate(match.seats):
        yield Seat(
            game_id=match.id,
            player=seat.player,
            status=match.status,
            invited=seat.state == "invited",
            counted=result is not None and not match.settings.stacked,
            won=result is not None and number in result.winners,
            books=len(match.dealt_table.books[number]) if result else 0,
            rated_on=match.finished_at.date()
            if result and match.finished_at and match.settings.rated
            else None,
        )


def standing_row(rating: Rating) -> Standing:
    shown = round(BASE_RATING + POINTS_PER_SKILL * (rating.mu - 3 * rating.sigma))
    return Standing(
        player_id=rating.player, mu=rating.mu, sigma=rating.sigma, games=rating.games, rating=shown
    )
