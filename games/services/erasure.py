"""Forgetting people. No event is edited: a log knows a player only by id."""

from contextlib import suppress

from django.db.models import Exists, OuterRef

from accounts.models import Player
from accounts.services import erase, holding
from games import store
from games.engine.match import commands
from games.engine.match.state import UNFINISHED
from games.engine.table.refusal import Refusal
from games.models import Receipt, Seat, Title
from games.services.deciding import execute_locked

GUESTS_AT_ONCE = 500


def delete_account(player: str) -> None:
    with holding(player) as account:
        games = list(Seat.objects.filter(player=player, status__in=UNFINISHED).values_list("game", flat=True))
        store.lock(games)
        for game in games:
            # The rules refuse whichever of the two does not fit, and both if the game has just ended.
            for command in (commands.Remove(player, player), commands.Resign(player)):
                with suppress(Refusal):
                    execute_locked(game, command)
        Title.objects.filter(author=player).delete()
        Receipt.objects.filter(player=player).delete()
        erase(account)


def clear_lost_guests() -> None:
    """Those who have no seat in any game, and no token to come back with."""
    seats = Seat.objects.filter(player=OuterRef("id"))
    lost = Player.objects.filter(~Exists(seats), kind=Player.Kind.GUEST, tokens=None)
    while batch := list(lost.values_list("id", flat=True)[:GUESTS_AT_ONCE]):
        lost.filter(id__in=batch).delete()
