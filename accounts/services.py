"""One function for each thing a player can do to their account. Passwords are in `passwords`."""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth import authenticate
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction

from accounts import limits, tokens
from accounts.models import DELETED_NAME, Player, username_key
from gofish_api.api.problems import Problem
from gofish_api.db.locks import locked


@contextmanager
def lock_player(player_id: str) -> Iterator[Player]:
    """A transaction that excludes any other with this player's lock, such as their deletion."""
    with locked(f"player {player_id}"):
        player = Player.objects.filter(id=player_id, is_active=True).first()
        if player is None:
            raise Problem("unauthenticated", "This account is deleted or disabled.")
        yield player


def create_guest(address: str, name: str | None = None) -> tuple[str, Player]:
    limits.spend(limits.GUESTS.on(address))
    with transaction.atomic():
        name = name or f"Guest {secrets.randbelow(9000) + 1000}"
        player = Player.objects.create(name=name, password=make_password(None))
        return tokens.issue(player), player


def register(
    address: str, player_id: str | None, username: str, password: str, name: str = "", email: str = ""
) -> tuple[str, Player]:
    limits.spend(limits.REGISTRATIONS.on(address))
    hashed = make_password(password)  # slow, so not under a lock
    with _guest_or_newcomer(player_id) as player:
        player.become_member(username)
        player.password = hashed
        player.name = name or player.name or username
        player.email = email or player.email
        try:
            player.save()
        except IntegrityError:
            raise Problem("username_taken", "Someone has that username already.", field="username") from None
        return tokens.issue(player), player


@contextmanager
def _guest_or_newcomer(player_id: str | None) -> Iterator[Player]:
    with lock_player(player_id) if player_id else transaction.atomic() as player:
        yield player if player and player.kind == Player.Kind.GUEST else Player()


def log_in(address: str, username: str, password: str) -> tuple[str, Player]:
    wrong = Problem("bad_credentials", "The username or the password is wrong.")
    with limits.password_guess(address, username_key(username)):
        checked = authenticate(username=username, password=password)
        if checked is None:
            raise wrong
    with lock_player(checked.id) as player:
        if player.password != checked.password:  # changed just now, which ends every token
            raise wrong
        return tokens.issue(player), player


def log_out(player_id: str, token_digest: str, *, everywhere: bool) -> None:
    if everywhere:
        tokens.end_all(player_id)
    else:
        tokens.end(token_digest)


def update(player_id: str, name: str | None = None, email: str | None = None) -> Player:
    with lock_player(player_id) as player:
        player.name = name or player.name
        player.email = player.email if email is None else email
        player.save(update_fields=["name", "email"])
        return player


def erase(player: Player) -> None:
    """Only the id stays, since logs name it."""
    tokens.end_all(player.id)
    player.groups.clear()
    player.user_permissions.clear()
    blank = Player(id=player.id, kind=Player.Kind.DELETED, name=DELETED_NAME, is_active=False)
    blank.set_unusable_password()
    blank.save(force_update=True)


def moderate(player_id: str, *, name: str, is_active: bool) -> None:
    players = Player.objects.filter(id=player_id).exclude(kind=Player.Kind.DELETED)
    players.update(name=name, is_active=is_active)
