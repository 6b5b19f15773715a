"""Getting people to a table."""

import secrets
import time
from collections.abc import Sequence
from contextlib import suppress

from django.conf import settings as site
from django.utils import timezone

from accounts.models import Player
from accounts.services import holding
from games import fingerprints, store
from games.engine.match import commands, rematch
from games.engine.match.decide import create, decide
from games.engine.match.events import PlayerJoined
from games.engine.match.setup import DEALER_ROLLS, LAST_SEAT_DEALS, Settings, Shuffle
from games.engine.match.sight import Viewer
from games.engine.match.state import UNFINISHED, Level, Match, Seat
from games.engine.table.cards import DECK, Cards
from games.engine.table.refusal import Refusal
from games.engine.table.rules import Rules
from games.models import Game, Title
from games.models import Seat as SeatRow
from games.selectors.logs import match_of
from games.services.deciding import commit, execute, retrying
from gofish_api.db.locks import lock
from gofish_api.http.problems import Problem

MAX_UNFINISHED_GAMES = 50
QUICK_TURN_SECONDS = 60
CODE_LENGTH = 8
CODE_LETTERS = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"  # none that look alike


def create_game(
    player: str, settings: Settings, *, name: str = "", bots: Sequence[Level] = (), deck: Cards = ()
) -> Match:
    with holding(player) as host:
        match = _create(_new_id(), host, settings, bots=tuple(bots), deck=deck)
        if name:
            Title.objects.create(game=match.id, name=name, author=host)
        return match


def join(game: str, player: str, code: str | None) -> Match:
    with holding(player) as account:
        return _join(game, account, code)


def add_bot(game: str, player: str, code: str | None, level: Level) -> Match:
    return execute(game, Viewer(player, code), commands.AddBot(player, level)).match


def remove_player(game: str, player: str, code: str | None, leaver: str) -> Match:
    return execute(game, Viewer(player, code), commands.Remove(player, leaver)).match


def start(game: str, player: str, code: str | None) -> Match:
    return execute(game, Viewer(player, code), commands.Start(player)).match


def quick_match(player: str, players: int, rules: Rules, *, rated: bool) -> Match:
    settings = Settings(
        rules=rules, max_players=players, turn_seconds=QUICK_TURN_SECONDS, rated=rated, quick=True
    )
    kind = fingerprints.of_quick_game(settings)
    with holding(player) as account:
        lock(f"quick {kind}")
        waiting = Game.objects.filter(quick_kind=kind).order_by("id").values_list("id", flat=True)
        for game in waiting.filter(seat__player=player) or waiting:
            with suppress(Refusal):  # it has just started, or was cancelled
                return _join(game, account, None)
        return _create(_new_id(), account, settings)


def offer_or_accept_rematch(game: str, player: str, code: str | None) -> Match:
    with holding(player) as account:
        store.lock([game])
        offer = execute(game, Viewer(player, code), commands.OfferRematch(player, _new_id()))
        old = offer.match
        assert old.rematch
        if not offer.records:
            # Whoever sat at the old table may come to the new one, even after leaving it.
            new = store.load(old.rematch)
            assert new
            return _join(new.id, account, new.code)
        staying = Player.objects.filter(id__in=old.people, is_active=True).values_list("id", flat=True)
        seats = rematch.seats_for_rematch(old, without=set(old.people) - set(staying))
        for title in Title.objects.filter(game=game):
            Title.objects.create(game=old.rematch, name=title.name, author_id=title.author_id)
        return _create(old.rematch, account, rematch.settings_for_rematch(old), reserved=seats)


def _create(
    game: str,
    host: Player,
    settings: Settings,
    *,
    bots: tuple[Level, ...] = (),
    deck: Cards = (),
    reserved: tuple[Seat, ...] = (),
) -> Match:
    def attempt() -> Match:
        code = "".join(secrets.choice(CODE_LETTERS) for _ in range(CODE_LENGTH))  # a taken one is a conflict
        command = commands.Create(
            game, host.id, host.is_member, settings, code, _shuffle(deck), bots, reserved
        )
        decision = create(command, timezone.now())
        _require_room(host.id)
        return commit(decision).match

    return retrying(attempt)


def _join(game: str, account: Player, code: str | None) -> Match:
    def attempt() -> Match:
        command = commands.Join(account.id, account.is_member)
        decision = decide(match_of(game, Viewer(account.id, code)), command, timezone.now())
        if any(isinstance(record.event, PlayerJoined) for record in decision.records):
            _require_room(account.id)
        return commit(decision).match

    return retrying(attempt)


def _require_room(player: str) -> None:
    """Invitations do not count, or others could fill a player's quota."""
    seats = SeatRow.objects.filter(player=player, status__in=UNFINISHED, invited=False)
    if site.RATE_LIMITS and seats.count() >= MAX_UNFINISHED_GAMES:
        raise Problem(
            "too_many_games", f"You have {MAX_UNFINISHED_GAMES} unfinished games. Finish or leave one."
        )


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
