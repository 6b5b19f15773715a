"""Serializers and fields for input: lenient about spelling, strict about meaning."""

import math
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches
from functools import cached_property
from typing import Any, ClassVar

from django.http import QueryDict
from rest_framework import serializers
from rest_framework.exceptions import ErrorDetail, ValidationError
from rest_framework.settings import api_settings

from gofish_api.http.problems import Fault, Problem

MAX_NAME_LENGTH = 40
MAX_FAULTS = 20

_DIRECTION_CONTROLS = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_BLANK_LETTERS = frozenset("\u115f\u1160\u2800\u3164\uffa0")


class Input(serializers.Serializer[Any]):
    """Refuses an unknown field by name, and reads `null` as "not given".

    One instance serves every request, since building the fields costs more than running them.
    """

    example: ClassVar[dict[str, Any]] = {}

    def to_internal_value(self, data: Any) -> Any:
        if not isinstance(data, Mapping):
            raise ValidationError("This must be a JSON object.", "not_an_object")
        unknown = [name for name in data if name not in self.fields][:MAX_FAULTS]
        if unknown:
            raise ValidationError({name: [self._unknown(name)] for name in unknown}, "unknown")
        return super().to_internal_value({name: value for name, value in data.items() if value is not None})

    def _unknown(self, name: str) -> str:
        if close := get_close_matches(name[:100].strip().lower(), list(self.fields), 1):
            return f"This is unknown. Did you mean {close[0]}?"
        return f"This is unknown. Known here: {', '.join(self.fields) or 'nothing'}."

    def read(self, data: Any) -> dict[str, Any]:
        try:
            valid: dict[str, Any] = self.run_validation({} if data is None else data)
        except ValidationError as error:
            faults = list(_faults(error.detail, ""))[:MAX_FAULTS]
            detail = " ".join(f"{fault.pointer[1:] or 'body'}: {fault.detail}" for fault in faults[:3])
            raise Problem("invalid_request", detail, faults=faults) from None
        return valid

    @cached_property
    def _defaults(self) -> dict[str, Any]:
        return self.read({})

    def read_query(self, query_string: str) -> dict[str, Any]:
        if not query_string:
            return dict(self._defaults)
        data: dict[str, Any] = {}
        for name, values in QueryDict(query_string.encode("latin-1")).lists():
            if isinstance(self.fields.get(name), serializers.ListField):
                data[name] = [part for value in values for part in value.split(",") if part.strip()] or None
            elif len(set(values)) > 1:
                raise Problem("invalid_request", f"{name}: This is given more than once.", field=name)
            else:
                data[name] = values[0] or None
        return self.read(data)


def _faults(detail: Any, pointer: str) -> Iterator[Fault]:
    if isinstance(detail, ErrorDetail):
        yield Fault(pointer, detail.code or "invalid", str(detail))
    elif isinstance(detail, Mapping):
        for key, inner in detail.items():
            step = str(key)[:100].replace("~", "~0").replace("/", "~1")
            yield from _faults(
                inner, pointer if key == api_settings.NON_FIELD_ERRORS_KEY else f"{pointer}/{step}"
            )
    else:
        for inner in detail:
            yield from _faults(inner, pointer)


class Choice(serializers.ChoiceField):
    """Letter case and surrounding spaces do not matter. `spellings` maps other ways to write a choice."""

    def __init__(
        self, choices: Iterable[str | int], spellings: Mapping[str, str] | None = None, **options: Any
    ):
        super().__init__(list(choices), **options)
        known = {**(spellings or {}), **{choice: choice for choice in self.choices}}
        self._canonical = {str(spelling).casefold(): choice for spelling, choice in known.items()}

    def to_internal_value(self, data: Any) -> Any:
        typed = str(data).strip() if isinstance(data, str | int | float) else ""
        if typed.casefold() in self._canonical:
            return self._canonical[typed.casefold()]
        advice = f"Use one of: {', '.join(map(str, self.choices))}."
        raise ValidationError(f"{typed[:40]!r} is no choice. {advice}" if typed else advice, "invalid_choice")


class Number(serializers.FloatField):
    def to_internal_value(self, data: Any) -> float:
        number = super().to_internal_value(data)
        if isinstance(data, bool) or not math.isfinite(number):
            self.fail("invalid")
        return number


class Text(serializers.CharField):
    default_error_messages = {"invalid": "This must be a string."}

    def to_internal_value(self, data: Any) -> str:
        if not isinstance(data, str):
            self.fail("invalid")
        return super().to_internal_value(data)


class Name(Text):
    def __init__(self, **options: Any) -> None:
        super().__init__(min_length=1, max_length=MAX_NAME_LENGTH, **options)

    def to_internal_value(self, data: Any) -> str:
        name = super().to_internal_value(data)
        if fault := name_fault(name):
            raise ValidationError(fault, "invalid")
        return name


def name_fault(name: str) -> str | None:
    """Any script will do, joiners included. What could disturb the text around a name will not."""
    if control := next(filter(is_control, name), None):
        return f"This has a control character, U+{ord(control):04X}."
    if not any(
        unicodedata.category(char)[0] in "LNPS" or _is_new(char) for char in set(name) - _BLANK_LETTERS
    ):
        return "This has no visible character."
    return None


def is_control(char: str) -> bool:
    return unicodedata.category(char) in ("Cc", "Cs", "Zl", "Zp") or char in _DIRECTION_CONTROLS


def _is_new(char: str) -> bool:
    """Phones learn new emoji before Python does."""
    return unicodedata.category(char) in ("Cn", "Co")
