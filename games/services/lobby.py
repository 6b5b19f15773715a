"""Getting people to a table."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from django.conf import settings as site

from accounts.models import Player
from accounts.services import lock_player
from games import fingerprints
from games.engine.match import commands, rematch
from games.engine.match.events import PlayerJoined
from games.engine.match.setup import DEALER_ROLLS, LAST_SEAT_DEALS, Settings, Shuffle
from games.engine.match.sight import Viewer
from games.engine.match.state import UNFINISHED, Level
from games.engine.table.cards import DECK, Cards
from games.engine.table.refusal import Refusal
from games.engine.table.rules import Rules
from games.eventstore.damage import passing_over_damage
from games.models import Game, GameName, Participation
from games.services.execute import Outcome, execute
from gofish_api.api.problems import Problem
from gofish_api.db.locks import lock

MAX_UNFINISHED_GAMES = 50
QUICK_TURN_SECONDS = 60
CODE_LENGTH = 8
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that look alike


def create_game(
    player_id: str, settings: Settings, *, name: str = "", bots: Sequence[Level] = (), deck: Cards = ()
) -> Outcome:
    with lock_player(player_id) as host:
        game_id = _new_id()
        if name:
            GameName.objects.create(game=game_id, name=name, author=host)
        return _create(game_id, host, settings, bots=tuple(bots), deck=deck)


def join(game_id: str, player_id: str, code: str | None) -> Outcome:
    with lock_player(player_id) as player:
        return _join(game_id, player, code)


def add_bot(game_id: str, player_id: str, code: str | None, level: Level) -> Outcome:
    return execute(game_id, commands.AddBot(player_id, level), Viewer(player_id, code))


def remove_player(game_id: str, player_id: str, code: str | None, leaver_id: str) -> Outcome:
    return execute(game_id, commands.Remove(player_id, leaver_id), Viewer(player_id, code))


def start(game_id: str, player_id: str, code: str | None) -> Outcome:
    return execute(game_id, commands.Start(player_id), Viewer(player_id, code))


def quick_match(player_id: str, players: int, rated: bool, rules: Rules = Rules()) -> Outcome:
    settings = Settings(
        rules=rules, max_players=players, turn_seconds=QUICK_TURN_SECONDS, rated=rated, quick=True
    )
    kind = fingerprints.of_quick_game(settings)
    with lock_player(player_id) as player:
        lock(f"quick {kind}")
        waiting = Game.objects.filter(quick_kind=kind).order_by("id").values_list("id", flat=True)
        for game_id in waiting.filter(participation__player=player_id) or waiting:
            with passing_over_damage(game_id), suppress(Refusal):  # it has just started, or was cancelled
                joined = execute(game_id, commands.Join(player.id, player.is_member))
                break
        else:
            return _create(_new_id(), player, settings)
        return _within_quota(player, joined)


def offer_or_accept_rematch(game_id: str, player_id: str, code: str | None) -> Outcome:
    with lock_player(player_id) as player:
        offer = execute(game_id, commands.OfferRematch(player_id, _new_id()), Viewer(player_id, code))
        old = offer.match
        assert old.rematch
        if not offer.records:
            # Whoever sat at the old table may come to the new one, even after leaving it.
            return _join(old.rematch, player, Game.objects.get(id=old.rematch).code)
        staying = Player.objects.filter(id__in=old.people, is_active=True).values_list("id", flat=True)
        seats = rematch.seats_for_rematch(old, without=set(old.people) - set(staying))
        for named in GameName.objects.filter(game=game_id):
            GameName.objects.create(game=old.rematch, name=named.name, author_id=named.author_id)
        return _create(old.rematch, player, rematch.settings_for_rematch(old), reserved=seats)


def _create(game_id: str, host: Player, settings: Settings, *, deck: Cards = (), **seats: Any) -> Outcome:
    command = commands.Create(
        game_id, host.id, host.is_member, settings, _new_code(), _shuffle(deck), **seats
    )
    return _within_quota(host, execute(game_id, command))


def _join(game_id: str, player: Player, code: str | None) -> Outcome:
    command = commands.Join(player.id, player.is_member)
    return _within_quota(player, execute(game_id, command, Viewer(player.id, code)))


def _within_quota(player: Player, outcome: Outcome) -> Outcome:
    """Raising rolls the new seat back. Invitations do not count, or others could fill a player's quota."""
    seats = Participation.objects.filter(player=player.id, status__in=UNFINISHED, invited=False)
    joined = any(isinstance(record.event, PlayerJoined) for record in outcome.records)
    if joined and site.RATE_LIMITS and seats.count() > MAX_UNFINISHED_GAMES:
        detail = f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish or leave one."
        raise Problem("too_many_games", detail)
    return outcome


def _new_code() -> str:
    code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))
    return _new_code() if Game.objects.filter(code=code).exists() else code


def _new_id() -> str:
    """It starts with the time, so the order of ids is the order of lists."""
    return f"{time.time_ns() // 1000:014x}{secrets.token_hex(5)}"


def _shuffle(stacked: Cards) -> Shuffle:
    salt = secrets.token_hex(16)
    if stacked:
        return Shuffle(stacked, salt, LAST_SEAT_DEALS)
    return Shuffle(
        tuple(secrets.SystemRandom().sample(DECK, len(DECK))), salt, secrets.randbelow(DEALER_ROLLS)
    )
