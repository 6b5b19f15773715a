"""What one pair of eyes may see. Cards reach responses, streams, replays and bots through here alone.

Each function names what is shown, so a new field or kind of step stays hidden until it is added here.
"""

from typing import Literal

from msgspec import Struct

from games.engine.table.asks import LegalAsks, legal_asks
from games.engine.table.cards import Cards, Rank, Suit
from games.engine.table.rules import Rules
from games.engine.table.state import Move, Outcome, Step, StepKind, Table

Perspective = int | Literal["public", "all"]


class SeenStep(Struct, frozen=True):
    kind: StepKind
    seat: int
    count: int
    cards: Cards | None
    points: int


class SeenMove(Struct, frozen=True):
    number: int
    seat: int
    target: int
    rank: Rank
    suit: Suit | None
    auto: bool
    outcome: Outcome
    steps: tuple[SeenStep, ...]
    next_turn: int | None


class SeenSeat(Struct, frozen=True):
    seat: int
    hand: Cards | None
    cards: int
    books: tuple[Rank, ...]
    score: int


class SeenTable(Struct, frozen=True):
    rules: Rules
    dealer: int
    turn: int | None
    stock: int
    moves: int
    seats: tuple[SeenSeat, ...]


def see_table(table: Table, eyes: Perspective) -> SeenTable:
    seats = [
        SeenSeat(seat, see_hand(table, seat, eyes), len(hand), table.books[seat], table.scores[seat])
        for seat, hand in enumerate(table.hands)
    ]
    return SeenTable(table.rules, table.dealer, table.turn, len(table.stock), table.moves, tuple(seats))


def see_hand(table: Table, seat: int, eyes: Perspective) -> Cards | None:
    return table.hands[seat] if eyes in (seat, "all") else None


def see_asks(table: Table, eyes: Perspective) -> LegalAsks | None:
    """What may be asked gives the hand away, so only the seat whose turn it is sees it."""
    return legal_asks(table, table.turn) if table.turn is not None and eyes == table.turn else None


def see_deal(steps: tuple[Step, ...], eyes: Perspective) -> tuple[SeenStep, ...]:
    return tuple([_see_step(step, eyes, lucky=False) for step in steps])


def see_move(move: Move, eyes: Perspective) -> SeenMove:
    ask = move.ask
    steps = tuple([_see_step(step, eyes, lucky=move.outcome == "lucky_draw") for step in move.steps])
    return SeenMove(
        move.number, move.seat, ask.target, ask.rank, ask.suit, move.auto, move.outcome, steps, move.next_turn
    )


def _see_step(step: Step, eyes: Perspective, *, lucky: bool) -> SeenStep:
    face_up = step.kind in ("give", "book") or (step.kind == "draw" and lucky)
    shown = face_up or eyes in (step.seat, "all")
    return SeenStep(step.kind, step.seat, len(step.cards), step.cards if shown else None, step.points)
