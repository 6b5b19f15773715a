"""What can be asked of a game. Whatever is random or clever is settled before a command is made."""

from dataclasses import dataclass

from games.engine.match.setup import Settings, Shuffle
from games.engine.match.state import Level, Seat
from games.engine.table.state import Ask


@dataclass(frozen=True, slots=True)
class Create:
    game: str
    host: str
    is_member: bool
    settings: Settings
    code: str
    shuffle: Shuffle
    bots: tuple[Level, ...] = ()
    reserved: tuple[Seat, ...] = ()


@dataclass(frozen=True, slots=True)
class Join:
    player: str
    is_member: bool


@dataclass(frozen=True, slots=True)
class AddBot:
    by: str
    level: Level


@dataclass(frozen=True, slots=True)
class Remove:
    by: str
    player: str


@dataclass(frozen=True, slots=True)
class Start:
    by: str


@dataclass(frozen=True, slots=True)
class MakeMove:
    player: str
    ask: Ask
    number: int | None = None


@dataclass(frozen=True, slots=True)
class Resign:
    player: str


@dataclass(frozen=True, slots=True)
class OfferRematch:
    player: str
    rematch: str


@dataclass(frozen=True, slots=True)
class Cancel:
    """The operator ends a game."""


@dataclass(frozen=True, slots=True)
class LobbyTimer:
    """Fill a quick game with bots, or cancel a stale lobby, if it is time."""


@dataclass(frozen=True, slots=True)
class MoveTimer:
    """Make move `number` for a bot or an absent person, if it is time and that move is still to be made."""

    number: int
    ask: Ask


Command = Join | AddBot | Remove | Start | MakeMove | Resign | OfferRematch | Cancel | LobbyTimer | MoveTimer
