"""Teaches drf-spectacular to read an Operation, an Input and a Shape."""

import json
from collections import defaultdict
from typing import Any, cast

import msgspec
from drf_spectacular.extensions import OpenApiSerializerExtension
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent, get_doc
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiRequest, OpenApiResponse

from gofish_api.http.catalogue import ERRORS
from gofish_api.http.problems import MEDIA_TYPE, Problem, ProblemDocument
from gofish_api.http.shapes import Shape, encode
from gofish_api.http.views import Answer, ApiView, Operation

_ANY_REQUEST = ["invalid_request", "unauthenticated", "unavailable"]
_ANY_BODY = ["malformed_json", "too_large", "unsupported_media_type"]
_HEADERS = {
    "ETag": "Send it back in `If-None-Match`.",
    "Location": "The URL of what was made.",
    "Retry-After": "Seconds to wait before trying again.",
}
_PATH_PARAMETERS = {
    "id": "The id.",
    "player_id": "The id of a player or bot.",
    "code": "A game's join code.",
    "number": "0 for the deal, or a move's number.",
}


class Schema(AutoSchema):
    @property
    def _handler(self) -> Any:
        return getattr(self.view, self.method.lower())

    @property
    def _operation(self) -> Operation:
        operation: Operation = self._handler.operation
        return operation

    def get_operation_id(self) -> str:
        return self._operation.id

    def get_summary(self) -> str:
        return self._operation.summary

    def get_description(self) -> str:  # type: ignore[override]
        return get_doc(self._handler)

    def get_tags(self) -> list[str]:
        return [cast(ApiView, self.view).tag]

    def get_auth(self) -> list[dict[str, Any]]:
        return [*super().get_auth(), *([] if self._operation.needs_token else [{}])]

    def get_override_parameters(self) -> list[Any]:
        operation = self._operation
        path = [
            OpenApiParameter(name, int if name == "number" else str, "path", description=description)
            for name, description in _PATH_PARAMETERS.items()
            if f"{{{name}}}" in self.path
        ]
        sent: dict[str, list[int]] = {name: [] for name in _HEADERS} | {"Retry-After": [429, 503]}
        for status, answer in operation.answers.items():
            for name in answer.headers:
                sent[name].append(status)
        headers = [
            OpenApiParameter(name, str, "header", description=_HEADERS[name], response=statuses)
            for name, statuses in sent.items()
            if statuses
        ]
        return [*path, *([operation.query] if operation.query.fields else []), *operation.headers, *headers]

    def get_request_serializer(self) -> Any:
        body = self._operation.body
        return (
            OpenApiRequest(body, examples=[OpenApiExample("Example", body.example)]) if body.fields else None
        )

    def get_response_serializers(self) -> Any:
        responses = {}
        for status, answer in self._operation.answers.items():
            media_type = "text/event-stream" if isinstance(answer.example, str) else "application/json"
            responses[status, media_type] = _response(answer, media_type)
        codes = defaultdict(list)
        for code in [
            *self._operation.errors.split(),
            *_ANY_REQUEST,
            *(_ANY_BODY if self.method != "GET" else []),
        ]:
            codes[ERRORS[code][0]].append(code)
        for status in sorted(codes):
            responses[status, MEDIA_TYPE] = _problem_response(codes[status])
        return responses

    def _is_list_view(self, serializer: Any = None) -> bool:
        """A page is a Shape of its own."""
        return False

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        # openapi-typescript makes a field with a default required, so defaults are told in words.
        for field in schema.get("properties", {}).values():
            if "default" in field:
                default = json.dumps(field.pop("default"))
                field["description"] = f"{field.get('description', '')} Default: `{default}`.".strip()
        return {**schema, "additionalProperties": False}


def _response(answer: Answer, media_type: str) -> OpenApiResponse:
    if answer.example is None:
        return OpenApiResponse(description=answer.description)
    example = OpenApiExample("Example", json.loads(encode(answer.example)), media_type=media_type)
    return OpenApiResponse(type(answer.example), answer.description, [example])


def _problem_response(codes: list[str]) -> OpenApiResponse:
    description = "\n".join(f"- `{code}`: {ERRORS[code][1]}." for code in codes)
    document = Problem(codes[0], f"{ERRORS[codes[0]][1]}.").document
    example = OpenApiExample(codes[0], msgspec.to_builtins(document), media_type=MEDIA_TYPE)
    return OpenApiResponse(ProblemDocument, description, [example])


class ShapeExtension(OpenApiSerializerExtension):
    target_class = Shape
    match_subclasses = True

    def get_name(self, auto_schema: Any, direction: Any) -> str:
        return str(self.target.__name__)

    def get_identity(self, auto_schema: Any, direction: Any) -> str:
        return self.get_name(auto_schema, direction)

    def map_serializer(self, auto_schema: Any, direction: Any) -> dict[str, Any]:
        _, schemas = msgspec.json.schema_components([self.target], ref_template="#/components/schemas/{name}")
        for name, schema in schemas.items():
            for field in schema["properties"].values():
                field.pop("default", None)  # it is for reading old files: a response has all its fields
                _simplify_nullable(field)
            schema["required"] = list(schema["properties"])
            del schema["title"]
            auto_schema.registry.register_on_missing(ResolvedComponent(name, "schemas", schema, name))
        return dict(schemas[self.target.__name__])


def _simplify_nullable(field: dict[str, Any]) -> None:
    """Generators read `anyOf` as a union, so it is kept only where a reference may be null."""
    if "anyOf" in field:
        (kind,) = [option for option in field["anyOf"] if option != {"type": "null"}]
        if "$ref" in kind:
            return
        del field["anyOf"]
        field |= kind | {"type": [kind.get("type", "string"), "null"]}
        if "enum" in field:
            field["enum"] = [*field["enum"], None]
    elif "enum" in field:
        field["type"] = "string" if isinstance(field["enum"][0], str) else "integer"
