from typing import Any

import msgspec
from rest_framework.renderers import BaseRenderer
from rest_framework.utils.encoders import JSONEncoder


def _simplify(value: Any) -> Any:
    """For what DRF can encode and msgspec cannot, such as subclasses of str and lazy translations."""
    return str.__str__(value) if isinstance(value, str) else JSONEncoder().default(value)


encode = msgspec.json.Encoder(enc_hook=_simplify).encode


class JSONRenderer(BaseRenderer):
    """Renders response schemas, as well as all that DRF's own renderer does."""

    media_type = "application/json"
    format = "json"
    charset = "utf-8"  # JSON needs none, but some clients assume Latin-1 without it

    def render(self, data: Any, accepted_media_type: Any = None, renderer_context: Any = None) -> bytes:
        return b"" if data is None else encode(data)
