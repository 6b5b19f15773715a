"""Fields for ranks, suits, cards and join codes, as people type them."""

from itertools import product
from typing import Any

from drf_spectacular.utils import extend_schema_field

from games.engine.table.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SYMBOLS, plural
from gofish_api.api.fields import Choice, Text

_AS_EMOJI = "\ufe0f"
_HOLLOW = {"C": "♧", "D": "♢", "H": "♡", "S": "♤"}

_RANKS = {typed.lower(): rank for rank in RANKS for typed in (rank, RANK_NAMES[rank], plural(rank))} | {
    "10": "T"
}
_SUITS = {
    typed.lower(): suit
    for suit, name in SUIT_NAMES.items()
    for typed in (suit, name, name[:-1], SUIT_SYMBOLS[suit], SUIT_SYMBOLS[suit] + _AS_EMOJI, _HOLLOW[suit])
}
_CARDS = {
    typed_rank + joint + typed_suit: rank + suit
    for (typed_rank, rank), (typed_suit, suit) in product(_RANKS.items(), _SUITS.items())
    # "Kings" must not pass for the King of Spades.
    for joint in (("", " ", " of ") if len(typed_rank) <= 2 else (" ", " of "))
}


# In the schema these are plain strings, so that a generated client can send back what `can_ask` gave it.
@extend_schema_field(str)
class RankField(Choice):
    spellings = _RANKS


@extend_schema_field(str)
class SuitField(Choice):
    spellings = _SUITS


@extend_schema_field(str)
class CardField(Choice):
    spellings = _CARDS


class CodeField(Text):
    def __init__(self, help_text: str) -> None:
        super().__init__(required=False, allow_blank=True, max_length=64, help_text=help_text)

    def to_internal_value(self, data: Any) -> str:
        return canonical_code(super().to_internal_value(data))


def canonical_code(typed: str) -> str:
    return "".join(typed.upper().replace("-", " ").split())
