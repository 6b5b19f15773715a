"""Players' records and ratings."""

from django.db.models import Count, Q, Sum

from accounts.api.shapes import Player
from games.bots.roster import BOT_NAMES
from games.models import Seat, Standing
from games.selectors.names import names_of
from gofish_api.http.problems import Problem


def player_with(id: str) -> Player:
    names = names_of([id])
    if id not in names.people and id not in BOT_NAMES:
        raise Problem("not_found", "There is no such player.")
    return names.player(id)


def stats_of(player: str) -> dict[str, int | None]:
    stats = Seat.objects.filter(player=player, counted=True).aggregate(
        games=Count("*"), wins=Count("won", filter=Q(won=True)), books=Sum("books", default=0)
    )
    return {
        **stats,
        "rating": Standing.objects.filter(player=player).values_list("rating", flat=True).first(),
    }


def best_players(count: int, below: tuple[int, str] | None) -> list[Standing]:
    """`below` is a rating and a player: ties are ordered by id. Deleted and disabled players are left out."""
    standings = Standing.objects.filter(player__is_active=True).select_related("player")
    if below:
        rating, player = below
        standings = standings.filter(rating__lte=rating).exclude(rating=rating, player__lte=player)
    return list(standings.order_by("-rating", "player_id")[:count])
