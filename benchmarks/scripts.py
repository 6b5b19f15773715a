"""Games worked out in advance by the engine, so that every server is given the same ones."""

from dataclasses import dataclass
from random import Random

from games.engine.table.asks import legal_asks
from games.engine.table.cards import DECK, Cards, Rank
from games.engine.table.deal import after_deal, deal, undealt
from games.engine.table.moves import play
from games.engine.table.rules import Rules
from games.engine.table.state import Move, Table, after_move

SEATS = 4


@dataclass(frozen=True)
class Script:
    rules: Rules
    deck: Cards
    asks: list[tuple[int, int, Rank]]  # seat, target, rank
    scores: tuple[int, ...] | None  # None if the asks stop before the end


def whole_games(count: int) -> list[Script]:
    """Random legal asks, under the default rules."""
    return [_whole_game(Random(seed)) for seed in range(count)]


def _whole_game(luck: Random) -> Script:
    deck, table = _dealt(Rules(), luck)
    asks = []
    while table.turn is not None:
        move = play(table, table.turn, luck.choice(list(legal_asks(table, table.turn))))
        asks.append(_ask_in(move))
        table = after_move(table, move)
    return Script(table.rules, deck, asks, table.scores)


def _dealt(rules: Rules, luck: Random) -> tuple[Cards, Table]:
    deck = tuple(luck.sample(DECK, len(DECK)))
    table = undealt(rules, deck, SEATS, dealer=SEATS - 1)
    return deck, after_deal(table, deal(table))


def _ask_in(move: Move) -> tuple[int, int, Rank]:
    return move.seat, move.ask.target, move.ask.rank
