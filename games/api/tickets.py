"""A ticket stands in for a token in one game's stream URL. It names the token, so it ends with it."""

from django.core.signing import BadSignature, Signer

from accounts.api.authentication import require_token
from accounts.tokens import Caller
from gofish_api.http.problems import Problem


def issue(game: str, caller: Caller, code: str | None) -> str:
    return _signer(game).sign(f"{caller.token}.{code or ''}")


def redeem(game: str, ticket: str) -> tuple[Caller, str | None]:
    try:
        token, _, code = _signer(game).unsign(ticket).partition(".")
    except BadSignature:
        raise Problem("unauthenticated", "This is no ticket for this game.") from None
    return require_token(token), code or None


def _signer(game: str) -> Signer:
    return Signer(salt=f"ticket {game}", sep=".")
