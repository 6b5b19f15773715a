"""What a log can hold. These fields are a stored format: see `games.codec` before changing one.

No event holds free text, so erasing an account never edits a log.
"""

from dataclasses import dataclass
from datetime import datetime
from typing import Literal

from games.engine.match.setup import Settings, Shuffle
from games.engine.match.state import Level, Result, Seat
from games.engine.table.state import Move, Step

CancelReason = Literal["expired", "deserted", "too_many_events", "operator"]


@dataclass(frozen=True, slots=True)
class GameCreated:
    player: str
    settings: Settings
    code: str
    shuffle: Shuffle
    reserved: tuple[Seat, ...]  # a rematch's bots and invitations


@dataclass(frozen=True, slots=True)
class PlayerJoined:
    seat: int
    player: str
    bot: Level | None = None


@dataclass(frozen=True, slots=True)
class PlayerLeft:
    seat: int
    player: str
    by: str
    host: str  # from now on


@dataclass(frozen=True, slots=True)
class GameStarted:
    dealer: int
    deal: tuple[Step, ...]


@dataclass(frozen=True, slots=True)
class MoveMade:
    seat: int
    player: str
    move: Move


@dataclass(frozen=True, slots=True)
class PlayerAway:
    seat: int
    player: str


@dataclass(frozen=True, slots=True)
class PlayerReturned:
    seat: int
    player: str


@dataclass(frozen=True, slots=True)
class PlayerResigned:
    seat: int
    player: str


@dataclass(frozen=True, slots=True)
class Rating:
    """A player's skill after a game. Logs have no order between them, so `games` says which is the latest."""

    player: str
    mu: float
    sigma: float
    games: int


@dataclass(frozen=True, slots=True)
class GameFinished:
    result: Result
    ratings: tuple[Rating, ...] = ()


@dataclass(frozen=True, slots=True)
class GameCancelled:
    reason: CancelReason


@dataclass(frozen=True, slots=True)
class RematchOffered:
    seat: int
    player: str
    rematch: str


SeatEvent = (
    PlayerJoined | PlayerLeft | MoveMade | PlayerAway | PlayerReturned | PlayerResigned | RematchOffered
)
PlayerEvent = GameCreated | SeatEvent
Event = PlayerEvent | GameStarted | GameFinished | GameCancelled


@dataclass(frozen=True, slots=True)
class Record:
    """An event in its place in a game's log."""

    game: str
    seq: int
    at: datetime
    event: Event
