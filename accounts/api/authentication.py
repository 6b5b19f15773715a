from typing import Any

from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts import limits, tokens
from accounts.tokens import Caller
from gofish_api.http.problems import Problem
from gofish_api.http.views import ApiView


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[None, Caller] | None:
        header = request._request.META.get("HTTP_AUTHORIZATION")
        if not header:
            return None
        words = header.split()
        if len(words) != 2 or words[0].lower() != "bearer":
            raise Problem("unauthenticated", "The Authorization header must be: Bearer <token>.")
        return None, require_token(tokens.digest_of(words[1]))


def require_token(digest: str) -> Caller:
    caller = tokens.caller_with(digest)
    if caller is None:
        raise Problem("unauthenticated", "This token is unknown, or has been ended. Sign in again.")
    return caller


class BearerScheme(OpenApiAuthenticationExtension):
    target_class = BearerAuthentication
    name = "token"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer", "description": "From `POST /auth/guest` or a sign-in."}


class CallerView(ApiView):
    authentication_classes = [BearerAuthentication]

    @property
    def caller_if_any(self) -> Caller | None:
        auth: object = self.request.auth
        return auth if isinstance(auth, Caller) else None

    @property
    def caller(self) -> Caller:
        caller = self.caller_if_any
        assert caller, "Only an operation that needs a token has a caller for sure."
        return caller

    @property
    def address(self) -> str:
        return limits.address_of(self.request)
