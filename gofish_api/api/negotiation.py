from contextlib import suppress
from typing import Any

from rest_framework.exceptions import NotAcceptable
from rest_framework.negotiation import DefaultContentNegotiation

from gofish_api.api.parsers import JSONParser


class PreferJSON(DefaultContentNegotiation):
    """Clients often mislabel what they send and accept, so JSON is tried before anything is refused."""

    def select_parser(self, request: Any, parsers: Any) -> Any:
        json_parsers = (parser for parser in parsers if isinstance(parser, JSONParser))
        return super().select_parser(request, parsers) or next(json_parsers, None)

    def select_renderer(self, request: Any, renderers: Any, format_suffix: Any = None) -> Any:
        if len(renderers) > 1:
            with suppress(NotAcceptable):
                return super().select_renderer(request, renderers, format_suffix)
        return renderers[0], renderers[0].media_type
