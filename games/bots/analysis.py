"""How likely each ask of a game was to be given, judged from the asker's own view."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

from games.bots.card_sets import CardSet, asked_for
from games.bots.knowledge import Knowledge
from games.bots.odds import Odds, Prospect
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
    # The longest games are those that go round in circles, where a seat meets the same odds again.
    prospects_from = cache(lambda view: cache(Odds(view).of))
    judged = []
    for move in moves:
        prospects = prospects_from(replace(views[move.seat], moves=0, claimed=()))
        judged.append(_judge(move, prospects, legal_asks(table, move.seat)))
        table = after_move(table, move)
        views = [view.after(see_move(move, view.seat)) for view in views]
    return Analysis(tuple(judged), tuple(_totals(seat, moves, judged) for seat in seats))


def _judge(move: Move, prospects: Callable[[CardSet], list[Prospect]], asks: LegalAsks) -> MoveAnalysis:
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
