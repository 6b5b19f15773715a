"""The base of every API view, and `@operation`, which checks a method's input and documents it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.views import View
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from rest_framework.views import APIView

from gofish_api.http.inputs import Input
from gofish_api.http.parsing import read_body
from gofish_api.http.problems import Problem
from gofish_api.http.shapes import Shape, answer

Handler = TypeVar("Handler", bound=Callable[..., HttpResponse])


class ApiView(APIView):
    tag = ""
    default_response_headers = {}
    body: dict[str, Any]
    query: dict[str, Any]

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        """There is one format and one version, so nothing is negotiated."""
        self.perform_authentication(request)

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Problem):
            return exc.response()
        raise exc

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        # An answer may hold a hand, so no cache may pass it to another caller.
        response["Vary"] = "Authorization"
        response["Cache-Control"] = "private, no-cache"
        return response

    def http_method_not_allowed(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        return refuse_method(self)

    def options(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        response = answer(status=204)
        response["Allow"] = ", ".join(self.allowed_methods)
        return response


def refuse_method(view: View) -> HttpResponseBase:
    allowed = ", ".join(method.upper() for method in view.http_method_names if hasattr(view, method))
    response = Problem("method_not_allowed", f"This route takes {allowed}.").response()
    response["Allow"] = allowed
    return response


@dataclass(frozen=True)
class Answer:
    """The example's type is the schema. A string is the example of an event stream."""

    description: str
    example: Shape | str | None = None
    headers: Sequence[str] = ()


@dataclass(frozen=True)
class Operation:
    """Put on a view's method, whose docstring is the description. Fills `view.query` and `view.body`."""

    id: str
    summary: str
    answers: Mapping[int, Answer]
    errors: str = ""
    body: Input = field(default_factory=Input)
    query: Input = field(default_factory=Input)
    headers: Sequence[OpenApiParameter] = ()
    needs_token: bool = False

    def __call__(self, handler: Handler) -> Handler:
        @wraps(handler)
        def checked(view: ApiView, request: Request, **route: Any) -> HttpResponse:
            if self.needs_token and request.auth is None:
                raise Problem(
                    "unauthenticated",
                    "Send Authorization: Bearer <token>. POST /api/v1/auth/guest gives one.",
                )
            plain = request._request
            view.query = self.query.read_query(plain.META["QUERY_STRING"])
            view.body = {} if plain.method in ("GET", "HEAD") else self.body.read(read_body(plain))
            if "\0" in plain.path:  # no id holds one, and PostgreSQL would not even look
                raise Problem("not_found", "Nothing has that id.")
            return handler(view, request, **route)

        checked.operation = self  # type: ignore[attr-defined]
        return checked  # type: ignore[return-value]
