"""A dealt game, move by move."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from msgspec import Struct

from games.engine.match.events import GameCreated, GameStarted, MoveMade, Record
from games.engine.match.evolve import evolve
from games.engine.match.setup import Shuffle
from games.engine.match.state import Match
from games.engine.table.state import Table


class Moment(Struct, frozen=True):
    """The table after the deal or after a move."""

    at: datetime
    event: GameStarted | MoveMade
    table: Table


def moments(log: Sequence[Record]) -> Iterator[Moment]:
    match: Match | None = None
    for record in log:
        match = evolve(match, record)
        if isinstance(record.event, GameStarted | MoveMade):
            yield Moment(record.at, record.event, match.dealt_table)


def shuffle_of(log: Sequence[Record]) -> Shuffle:
    return next(record.event.shuffle for record in log if isinstance(record.event, GameCreated))
