import hashlib
import secrets
from collections.abc import Collection
from dataclasses import dataclass
from datetime import timedelta
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from accounts.models import Player, Token
from gofish_api.db.prepared import Compiled, Parameter

# A token is a guest's only key, so an idle one lasts long.
IDLE_LIFE = timedelta(days=365)
# Noting every use would make each read a write.
USE_NOTED_EVERY = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Caller:
    player: str
    is_member: bool
    token: str  # its digest


def issue(player: Player) -> str:
    token = f"gf_{secrets.token_urlsafe(32)}"
    Token.objects.create(digest=digest_of(token), player=player, last_used_at=timezone.now())
    return token


def digest_of(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()


@Compiled
def _owner() -> QuerySet[Token, Any]:
    return _enabled().filter(digest=Parameter("digest")).values_list("player", "player__kind", "last_used_at")


def caller_with(digest: str) -> Caller | None:
    for player, kind, last_used_at in _owner.rows(digest=digest):
        now = timezone.now()
        if now - last_used_at > IDLE_LIFE:
            return None
        if now - last_used_at > USE_NOTED_EVERY:
            Token.objects.filter(digest=digest).update(last_used_at=now)
        return Caller(player, kind == Player.Kind.MEMBER, digest)
    return None


def still_good(digests: Collection[str]) -> set[str]:
    return set(_enabled().filter(digest__in=digests).values_list("digest", flat=True))


def end(digest: str) -> None:
    Token.objects.filter(digest=digest).delete()


def end_all(player: str, *, but: str = "") -> None:
    Token.objects.filter(player=player).exclude(digest=but).delete()


def clear_expired() -> None:
    Token.objects.filter(last_used_at__lt=timezone.now() - IDLE_LIFE).delete()


def _enabled() -> QuerySet[Token]:
    return Token.objects.filter(player__is_active=True)
