"""The options a game is played under."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args, get_type_hints

from games.engine.table.cards import RANKS, Rank

MIN_SEATS = 2
MAX_SEATS = 6


@dataclass(frozen=True, slots=True)
class Rules:
    scoring: Literal["books", "face_value"] = "books"
    turn_passes: Literal["to_asked", "left"] = "to_asked"
    ending: Literal["first_out", "all_books"] = "first_out"
    ask_for: Literal["rank", "card"] = "rank"
    opening_ask: Literal["left", "anyone"] = "left"

    def points_for(self, rank: Rank) -> int:
        if self.scoring == "books":
            return 1
        return 15 if rank == "A" else RANKS.index(rank) + 2


OPTIONS: dict[str, tuple[str, ...]] = {name: get_args(kind) for name, kind in get_type_hints(Rules).items()}
EVERY_RULE_SET = tuple(Rules(*values) for values in product(*map(get_args, get_type_hints(Rules).values())))
