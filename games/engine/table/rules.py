"""The options a game is played under."""

from itertools import product
from typing import Literal, get_args, get_type_hints

from msgspec import Struct

from games.engine.table.cards import RANKS, Rank

MIN_SEATS = 2
MAX_SEATS = 6

Scoring = Literal["books", "face_value"]
TurnPasses = Literal["to_asked", "left"]
Ending = Literal["first_out", "all_books"]
AskFor = Literal["rank", "card"]
OpeningAsk = Literal["left", "anyone"]


class Rules(Struct, frozen=True):
    scoring: Scoring = "books"
    turn_passes: TurnPasses = "to_asked"
    ending: Ending = "first_out"
    ask_for: AskFor = "rank"
    opening_ask: OpeningAsk = "left"

    def points_for(self, rank: Rank) -> int:
        if self.scoring == "books":
            return 1
        return 15 if rank == "A" else RANKS.index(rank) + 2


OPTIONS: dict[str, tuple[str, ...]] = {name: get_args(kind) for name, kind in get_type_hints(Rules).items()}
EVERY_RULE_SET = tuple(Rules(*values) for values in product(*map(get_args, get_type_hints(Rules).values())))
