"""How likely each ask of a game was to be given, judged from the asker's own view."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from games.bots.card_sets import asked_for
from games.bots.knowledge import Knowledge
from games.bots.odds import Odds
from games.engine.table.asks import LegalAsks, legal_asks
from games.engine.table.cards import DECK, Rank, Suit
from games.engine.table.deal import after_deal, undealt
from games.engine.table.rules import Rules
from games.engine.table.sight import see_deal, see_move
from games.engine.table.state import Ask, Move, Step, after_move


@dataclass(frozen=True, slots=True)
class LikeliestAsk:
    target: int
    rank: Rank
    suit: Suit | None
    chance: float


@dataclass(frozen=True, slots=True)
class MoveAnalysis:
    number: int
    seat: int
    chance: float
    likeliest: LikeliestAsk


@dataclass(frozen=True, slots=True)
class SeatAnalysis:
    seat: int
    asks: int
    hits: int
    expected_hits: float


@dataclass(frozen=True, slots=True)
class Analysis:
    moves: tuple[MoveAnalysis, ...]
    seats: tuple[SeatAnalysis, ...]


def analyse(rules: Rules, deal: tuple[Step, ...], moves: Sequence[Move]) -> Analysis:
    dealt_to = [step.seat for step in deal if step.kind == "deal"]
    seats = range(len(dealt_to))
    # Recorded steps name their cards, so the order of the stock plays no part.
    table = after_deal(undealt(rules, DECK, len(seats), dealer=dealt_to[-1]), deal)
    views = [Knowledge.at_deal(rules, seat, see_deal(deal, seat)) for seat in seats]
    judged = []
    for move in moves:
        judged.append(_judge(move, views[move.seat], legal_asks(table, move.seat)))
        table = after_move(table, move)
        views = [view.after(see_move(move, view.seat)) for view in views]
    return Analysis(tuple(judged), tuple(_totals(seat, moves, judged) for seat in seats))


def _judge(move: Move, knowledge: Knowledge, asks: LegalAsks) -> MoveAnalysis:
    prospects = cache(Odds(knowledge).of)

    def chance(ask: Ask) -> float:
        return round(prospects(asked_for(ask.rank, ask.suit))[ask.target].chance, 3)

    # The ask that was made comes first, so that it wins a tie.
    best = max((move.ask, *asks), key=chance)
    likeliest = LikeliestAsk(best.target, best.rank, best.suit, chance(best))
    return MoveAnalysis(move.number, move.seat, chance(move.ask), likeliest)


def _totals(seat: int, moves: Sequence[Move], judged: list[MoveAnalysis]) -> SeatAnalysis:
    chances = [move.chance for move in judged if move.seat == seat]
    hits = sum(move.seat == seat and move.outcome == "given" for move in moves)
    return SeatAnalysis(seat, len(chances), hits, round(sum(chances, 0.0), 3))
