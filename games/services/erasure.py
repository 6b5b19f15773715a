"""Forgetting people. No event is edited: a log knows a player only by id."""

from contextlib import suppress

from django.db.models import Exists, OuterRef

from accounts.models import Player
from accounts.services import erase, lock_player
from games.engine.match import commands
from games.engine.match.state import UNFINISHED
from games.engine.table.refusal import Refusal
from games.eventstore import store
from games.eventstore.damage import passing_over_damage
from games.models import GameName, IdempotencyRecord, Participation
from games.services.execute import execute
from gofish_api.db.batches import delete_in_batches


def delete_account(player_id: str) -> None:
    with lock_player(player_id) as player:
        seats = Participation.objects.filter(player=player_id, status__in=UNFINISHED)
        game_ids = list(seats.values_list("game", flat=True))
        store.lock(game_ids)
        GameName.objects.filter(author=player).delete()
        IdempotencyRecord.objects.filter(player=player).delete()
        erase(player)  # first, so that the news of their leaving does not name them
        for game_id in game_ids:
            # The rules refuse whichever of the two does not fit, and both if the game has just ended.
            for command in (commands.Remove(player_id, player_id), commands.Resign(player_id)):
                with passing_over_damage(game_id), suppress(Refusal):
                    execute(game_id, command)


def clear_lost_guests() -> None:
    """Those who have no seat in any game, and no token to come back with."""
    seats = Participation.objects.filter(player=OuterRef("id"))
    delete_in_batches(Player.objects.filter(~Exists(seats), kind=Player.Kind.GUEST, tokens=None))
