from collections.abc import Mapping
from copy import copy, deepcopy
from difflib import get_close_matches
from typing import Any, ClassVar

from django.http import QueryDict
from rest_framework import serializers
from rest_framework.exceptions import ValidationError
from rest_framework.settings import api_settings

from gofish_api.api.problems import MAX_FAULTS, Problem


# Refuses an unknown field by name, and reads `null` as "not given". A docstring would show in OpenAPI.
class StrictSerializer(serializers.Serializer[Any]):
    example: ClassVar[dict[str, Any]] = {}

    def get_fields(self) -> dict[str, Any]:
        """DRF constructs each field again. Unless it holds other fields, a far cheaper copy will do."""
        nests = serializers.ListField, serializers.DictField, serializers.BaseSerializer
        return {
            name: (deepcopy if isinstance(f, nests) else copy)(f) for name, f in self._declared_fields.items()
        }

    def to_internal_value(self, data: Any) -> Any:
        if isinstance(data, QueryDict):
            data = {name: self._from_query(name, values) for name, values in data.lists()}
        if not isinstance(data, Mapping):
            fault = {api_settings.NON_FIELD_ERRORS_KEY: ["This must be a JSON object."]}
            raise ValidationError(fault, "not_an_object")
        if unknown := [name for name in data if name not in self.fields][:MAX_FAULTS]:
            raise ValidationError({name: [self._unknown(name)] for name in unknown}, "unknown")
        return super().to_internal_value({name: value for name, value in data.items() if value is not None})

    def _from_query(self, name: str, values: list[str]) -> Any:
        if isinstance(self.fields.get(name), serializers.ListField):
            return [part for value in values for part in value.split(",") if part.strip()] or None
        if len(set(values)) > 1:
            raise Problem("invalid_request", f"{name}: This is given more than once.", field=name)
        return values[0] or None

    def _unknown(self, name: str) -> str:
        if close := get_close_matches(name[:100].strip().lower(), list(self.fields), 1):
            return f"This is unknown. Did you mean {close[0]}?"
        return f"This is unknown. Known here: {', '.join(self.fields) or 'nothing'}."
