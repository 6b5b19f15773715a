"""The base of our API views."""

import hashlib
from functools import cache
from typing import Any

from django.utils.http import parse_etags
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from gofish_api.api.problems import Problem, wrong_method
from gofish_api.api.renderers import encode
from gofish_api.api.serializers import StrictSerializer
from gofish_api.api.waiting import REPEATED

Serializer = type[StrictSerializer]


class ApiView(APIView):
    query: dict[str, Any] = {}
    body: dict[str, Any] = {}

    def validate(self, query: Serializer = StrictSerializer, body: Serializer = StrictSerializer) -> None:
        """Fills `self.query` and `self.body`. Every handler calls it first, even if it takes no input."""
        given = self.request.META.get("QUERY_STRING")
        self.query = self._validated(query, self.request.query_params) if given else dict(_defaults(query))
        if self.request.method not in SAFE_METHODS:
            self.body = self._validated(body, self.request.data)
        if "\0" in self.request.path:  # no id holds one, and PostgreSQL refuses to look
            raise Problem("not_found", "Nothing has that id.")

    def conditional_response(self, body: object, status: int = 200) -> Response:
        """The ETag is made from what this caller gets, so it tells nothing of what they do not."""
        tag = f'"{hashlib.blake2b(encode(body), digest_size=16).hexdigest()}"'
        known = parse_etags(self.request.META.get("HTTP_IF_NONE_MATCH", ""))
        # A proxy that compresses marks the tag weak.
        if self.request.method in SAFE_METHODS and {tag, f"W/{tag}", "*"} & set(known):
            body, status = None, 304
        return Response(body, status, headers={"ETag": tag})

    @property
    def default_response_headers(self) -> dict[str, str]:
        # An answer may hold a hand, so no cache may pass it to another caller.
        headers = super().default_response_headers
        vary = ", ".join(filter(None, [headers.get("Vary"), "Authorization"]))
        return {**headers, "Vary": vary, "Cache-Control": "private, no-cache"}

    def check_permissions(self, request: Request) -> None:
        """Anyone may learn which methods a route takes."""
        if request.method != "OPTIONS" and hasattr(self, str(request.method).lower()):
            super().check_permissions(request)

    def check_throttles(self, request: Request) -> None:
        """A long poll counts once."""
        if REPEATED not in request.META:
            super().check_throttles(request)

    def options(self, request: Any, *args: Any, **kwargs: Any) -> Response:
        return Response(status=204)

    def http_method_not_allowed(self, request: Any, *args: Any, **kwargs: Any) -> Any:
        raise wrong_method(self.allowed_methods)

    def _validated(self, serializer_class: Serializer, data: Any) -> dict[str, Any]:
        serializer = serializer_class(data={} if data is None else data, context={"request": self.request})
        serializer.is_valid(raise_exception=True)
        valid: dict[str, Any] = serializer.validated_data
        return valid


@cache
def _defaults(query: Serializer) -> Any:
    return query().run_validation({})
