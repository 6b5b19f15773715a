"""A ticket stands in for a token in one game's stream URL. It names the token, so it ends with it."""

from typing import Any

from django.core.signing import BadSignature, Signer

from accounts.api.authentication import BearerAuthentication
from accounts.models import Player, Token
from gofish_api.api.problems import Problem


class TicketAuthentication(BearerAuthentication):
    code = ""  # the join code that the ticket carries

    def authenticate(self, request: Any) -> tuple[Player, Token] | None:
        if not (ticket := request.query_params.get("ticket", "").strip()):
            return None
        try:
            digest, _, self.code = (
                _signer(request.parser_context["kwargs"]["id"]).unsign(ticket).partition(".")
            )
        except BadSignature:
            raise Problem("unauthenticated", "This is no ticket for this game.") from None
        return self.authenticate_digest(digest)


def issue(game_id: str, token_digest: str, code: str | None) -> str:
    return _signer(game_id).sign(f"{token_digest}.{code or ''}")


def _signer(game_id: str) -> Signer:
    return Signer(salt=f"ticket {game_id}", sep=".")
