"""A Shape is the one definition of a response body: it is what gets encoded, and what OpenAPI describes."""

import hashlib
from typing import Any

import msgspec
from django.http import HttpRequest, HttpResponse, HttpResponseNotModified
from django.utils.http import parse_etags

encode = msgspec.json.Encoder().encode


class Shape(msgspec.Struct, frozen=True):
    pass


def doc(description: str) -> Any:
    """For `Annotated[int, doc("…")]`."""
    return msgspec.Meta(description=description)


def answer(body: Shape | None = None, status: int = 200) -> HttpResponse:
    if body is not None:
        return HttpResponse(encode(body), status=status, content_type="application/json")
    response = HttpResponse(status=status)
    del response["Content-Type"]
    return response


def tagged_answer(request: HttpRequest, body: Shape, status: int = 200) -> HttpResponse:
    """The ETag is made from what this caller gets, so it tells nothing of what they do not."""
    response = answer(body, status)
    tag = f'"{hashlib.blake2b(response.content, digest_size=16).hexdigest()}"'
    # A proxy that compresses marks the tag weak.
    known = [known.removeprefix("W/") for known in parse_etags(request.META.get("HTTP_IF_NONE_MATCH", ""))]
    if request.method in ("GET", "HEAD") and (tag in known or "*" in known):
        response = HttpResponseNotModified()
    response["ETag"] = tag
    return response
