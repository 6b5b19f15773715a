"""Every error, from any layer, is an RFC 9457 problem document."""

import logging
import sys
from collections.abc import Sequence
from typing import Annotated

from django.http import HttpRequest, HttpResponse

from gofish_api.db.outage import OUTAGES
from gofish_api.http.catalogue import ERRORS
from gofish_api.http.shapes import Shape, doc, encode

MEDIA_TYPE = "application/problem+json"

logger = logging.getLogger("gofish")


class Fault(Shape, frozen=True):
    """One field or parameter at fault."""

    pointer: Annotated[str, doc("A JSON Pointer into the body, or `/` and a parameter's name.")]
    code: str
    detail: str


class ProblemDocument(Shape, frozen=True):
    """An error, as RFC 9457 lays down."""

    type: str
    title: str
    status: int
    code: Annotated[str, doc("What to branch on. New codes may be added.")]
    detail: Annotated[str, doc("The cause, in words fit to show.")]
    errors: list[Fault]


class Problem(Exception):
    def __init__(
        self,
        code: str,
        detail: str,
        *,
        field: str | None = None,
        faults: Sequence[Fault] = (),
        retry_after: int | None = None,
    ) -> None:
        super().__init__(code)
        status, title = ERRORS[code]
        errors = [Fault(f"/{field}", code, detail)] if field else list(faults)
        self.document = ProblemDocument(f"/docs#{code}", title, status, code, detail, errors)
        self.retry_after = retry_after

    def response(self) -> HttpResponse:
        response = HttpResponse(encode(self.document), status=self.document.status, content_type=MEDIA_TYPE)
        if self.retry_after is not None:
            response["Retry-After"] = self.retry_after
        if self.document.status == 401:
            response["WWW-Authenticate"] = "Bearer"
        return response


def unavailable(cause: str) -> Problem:
    return Problem("unavailable", f"{cause} Try again shortly.", retry_after=2)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Problem("invalid_request", "The request could not be read.").response()


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return Problem("not_found", "There is no such route. The API is under /api/v1: see /docs.").response()


def server_error(request: HttpRequest) -> HttpResponse:
    request_id = request.META.get("REQUEST_ID")
    logger.exception("request=%s failed", request_id)
    if isinstance(sys.exception(), OUTAGES):
        return unavailable("The database is not available.").response()
    return Problem("internal_error", f"The fault is ours, and is logged as request {request_id}.").response()
