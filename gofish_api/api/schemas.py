"""A response body is defined once, as a struct: it is what gets encoded, and what OpenAPI describes."""

from typing import Any

import msgspec


class ResponseSchema(msgspec.Struct, frozen=True):
    """OpenAPI names a subclass without its `Schema` suffix."""


def doc(description: str) -> Any:
    """For `Annotated[int, doc("…")]`."""
    return msgspec.Meta(description=description)
