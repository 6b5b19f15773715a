"""What is fixed when a game is created."""

import hashlib
from dataclasses import dataclass, field
from typing import Literal

from games.engine.table.cards import Cards
from games.engine.table.rules import MAX_SEATS, Rules

Visibility = Literal["public", "private"]

# Every table size divides 60, so one roll made before anyone sits down picks a fair dealer.
DEALER_ROLLS = 60
LAST_SEAT_DEALS = DEALER_ROLLS - 1


@dataclass(frozen=True, slots=True)
class Settings:
    visibility: Visibility = "public"
    rules: Rules = field(default_factory=Rules)
    max_players: int = MAX_SEATS
    turn_seconds: int = 86_400
    bot_seconds: float = 1.0
    rated: bool = False
    stacked: bool = False
    quick: bool = False


@dataclass(frozen=True, slots=True)
class Shuffle:
    """All of a game's luck, drawn outside the engine."""

    deck: Cards
    salt: str
    dealer_roll: int

    def deck_hash(self) -> str:
        return hashlib.sha256(f"{self.salt}:{','.join(self.deck)}".encode()).hexdigest()
