"""Turns what a view raises, DRF's own exceptions included, into a problem document."""

from collections.abc import Iterator, Mapping
from typing import Any

from rest_framework import views
from rest_framework.exceptions import ValidationError
from rest_framework.response import Response
from rest_framework.settings import api_settings

from gofish_api.api.problems import MAX_FAULTS, MEDIA_TYPE, Fault, Problem, ProblemDocument

_CODES = {
    400: "malformed_json",
    401: "unauthenticated",
    403: "permission_denied",
    404: "not_found",
    415: "unsupported_media_type",
    429: "rate_limited",
}


def exception_handler(exc: Exception, context: dict[str, Any]) -> Response | None:
    response = views.exception_handler(exc, context)
    if response is not None:
        response.data = exc.document if isinstance(exc, Problem) else _document(exc, response)
        response.content_type = MEDIA_TYPE
    return response


def _document(exc: Exception, response: Response) -> ProblemDocument:
    faults = list(_faults(response.data, ""))[:MAX_FAULTS]
    if isinstance(exc, ValidationError):
        detail = " ".join(f"{fault.pointer[1:] or 'body'}: {fault.detail}" for fault in faults[:3])
        return Problem("invalid_request", detail, faults=faults).document
    status, detail = response.status_code, " ".join(fault.detail for fault in faults)
    if status in _CODES:
        return Problem(_CODES[status], detail).document
    code = getattr(exc, "default_code", "error")
    return ProblemDocument("about:blank", response.reason_phrase, status, code, detail, [])


def _faults(detail: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(detail, Mapping):
        for key, inner in detail.items():
            step = "/" + str(key)[:100].replace("~", "~0").replace("/", "~1")
            yield from _faults(inner, pointer if key == api_settings.NON_FIELD_ERRORS_KEY else pointer + step)
    elif isinstance(detail, list):
        for inner in detail:
            yield from _faults(inner, pointer)
    else:
        yield Fault(pointer, detail.code or "invalid", str(detail))
