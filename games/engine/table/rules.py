"""The options a game is played under."""

from itertools import product
from typing import Annotated, Any, Literal, get_args, get_type_hints

from msgspec import Meta, Struct

from games.engine.table.cards import RANKS, Rank

MIN_SEATS = 2
MAX_SEATS = 6

Scoring = Literal["books", "face_value"]
TurnPasses = Literal["to_asked", "left"]
Ending = Literal["first_out", "all_books"]
AskFor = Literal["rank", "card"]
OpeningAsk = Literal["left", "anyone"]


class Rules(Struct, frozen=True):
    """The options a game is played under."""

    # The API, its schema and the arena all take the options from here.
    scoring: Annotated[
        Scoring, Meta(description="`books`: 1 point a book. `face_value`: 2 to 10, J 11, Q 12, K 13, A 15.")
    ] = "books"
    turn_passes: Annotated[
        TurnPasses,
        Meta(description='A lost turn goes `to_asked`, who said "Go fish", or to the asker\'s `left`.'),
    ] = "to_asked"
    ending: Annotated[
        Ending,
        Meta(
            description="`first_out`: when a hand or the stock is empty. "
            "`all_books`: when all 13 books are down."
        ),
    ] = "first_out"
    ask_for: Annotated[AskFor, Meta(description="An ask names a `rank`, or one `card`.")] = "rank"
    opening_ask: Annotated[
        OpeningAsk, Meta(description="The game's first ask goes to the asker's `left`, or to `anyone`.")
    ] = "left"

    def points_for(self, rank: Rank) -> int:
        if self.scoring == "books":
            return 1
        return 15 if rank == "A" else RANKS.index(rank) + 2


OPTIONS: dict[str, tuple[Any, ...]] = {name: get_args(kind) for name, kind in get_type_hints(Rules).items()}
DESCRIPTIONS: dict[str, str] = {
    name: get_args(kind)[1].description for name, kind in get_type_hints(Rules, include_extras=True).items()
}
EVERY_RULE_SET = tuple(Rules(*values) for values in product(*OPTIONS.values()))
