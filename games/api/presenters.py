"""From the engine's values to response bodies. Cards are taken only from what `sight` lets the eyes see."""

from typing import TypeVar

import msgspec

from games import codec
from games.api import shapes
from games.bots.analysis import analyse
from games.engine.match import clock, commentary, events, history
from games.engine.match.sight import asks_open_to
from games.engine.match.state import Match
from games.engine.table.sight import Perspective, see_deal, see_hand, see_move, see_table
from games.engine.table.state import Move, Step
from games.selectors.logs import moves_in
from games.selectors.names import Names
from games.store import Log

T = TypeVar("T")

REPLAY_FORMAT = 1


def shaped(value: object, shape: type[T]) -> T:
    """Copies the fields that the shape names, and no others."""
    return msgspec.convert(value, shape, from_attributes=True)


def game(match: Match, names: Names, eyes: Perspective) -> shapes.Game:
    return _with_private_part(public_game(match, names), match, eyes)


def public_game(match: Match, names: Names) -> shapes.Game:
    settings = match.settings
    table = match.table and see_table(match.table, "public")
    seats = []
    for number, seat in enumerate(match.seats):
        seen = table and table.seats[number]
        cards, books, score = (seen.cards, seen.books, seen.score) if seen else (0, (), 0)
        seats.append(
            shapes.Seat(number, names.player(seat.player), seat.bot, seat.state, cards, books, score)
        )
    return shapes.Game(
        id=match.id,
        name=names.games.get(match.id),
        status=match.status,
        visibility=settings.visibility,
        code=None,
        host=match.host,
        max_players=settings.max_players,
        turn_seconds=settings.turn_seconds,
        bot_seconds=settings.bot_seconds,
        rated=settings.rated,
        stacked=settings.stacked,
        rules=settings.rules,
        seats=seats,
        dealer=table.dealer if table else None,
        turn=match.turn,
        deadline=clock.deadline(match),
        stock=table.stock if table else None,
        moves=match.moves,
        seq=match.seq,
        deck_hash=match.deck_hash,
        you=None,
        result=shaped(match.result, shapes.Result) if match.result else None,
        rematch=match.rematch,
        created_at=match.created_at,
        updated_at=match.updated_at,
        started_at=match.started_at,
        finished_at=match.finished_at,
    )


def move(made: Move, eyes: Perspective) -> shapes.Move:
    return shaped(see_move(made, eyes), shapes.Move)


class Updates:
    """One log's Updates for any number of viewers. What they all share is made once."""

    def __init__(self, log: Log, names: Names) -> None:
        self._log = log
        self._game = public_game(log.match, names)
        self._events = [_public_event(record, log.match, names) for record in log.records]

    def for_eyes(self, eyes: Perspective, after: int = 0) -> shapes.Update:
        told = [
            _with_own_cards(public, record.event, eyes)
            for record, public in zip(self._log.records, self._events, strict=True)
            if record.seq > after
        ]
        return shapes.Update(told, _with_private_part(self._game, self._log.match, eyes))


def replay(log: Log, names: Names, eyes: Perspective) -> shapes.Replay:
    shuffle = history.shuffle_of(log.records)
    deck, salt = (shuffle.deck, shuffle.salt) if eyes == "all" else (None, None)
    frames = [frame(moment, log.match, names, eyes) for moment in history.moments(log.records)]
    return shapes.Replay(REPLAY_FORMAT, public_game(log.match, names), deck, salt, frames)


def frame(moment: history.Moment, match: Match, names: Names, eyes: Perspective) -> shapes.Frame:
    table, event = see_table(moment.table, eyes), moment.event
    if isinstance(event, events.GameStarted):
        made, steps = None, _deal(event.deal, eyes)
    else:
        made = move(event.move, eyes)
        steps = made.steps
    text = commentary.tell(event, match, names.name_of)
    seats = shaped(table.seats, tuple[shapes.FrameSeat, ...])
    return shapes.Frame(table.moves, moment.at, made, steps, text, table.turn, table.stock, seats)


def analysis(log: Log) -> shapes.Analysis:
    (deal,) = [record.event.deal for record in log.records if isinstance(record.event, events.GameStarted)]
    moves = [made.move for made in moves_in(log)]
    return shaped(analyse(log.match.settings.rules, deal, moves), shapes.Analysis)


def _with_private_part(public: shapes.Game, match: Match, eyes: Perspective) -> shapes.Game:
    if not isinstance(eyes, int):
        return public
    hand = see_hand(match.table, eyes, eyes) if match.table else None
    asks = asks_open_to(match, eyes)
    you = shapes.You(eyes, hand or (), shaped(asks, shapes.CanAsk) if asks else None)
    return msgspec.structs.replace(public, code=match.code, you=you)


def _public_event(record: events.Record, match: Match, names: Names) -> shapes.Event:
    event = record.event
    return shapes.Event(
        seq=record.seq,
        type=codec.TYPES[type(event)],
        at=record.at,
        seat=event.seat if isinstance(event, events.SeatEvent) else None,
        player=names.player(event.player) if isinstance(event, events.PlayerEvent) else None,
        deal=_deal(event.deal, "public") if isinstance(event, events.GameStarted) else None,
        move=move(event.move, "public") if isinstance(event, events.MoveMade) else None,
        text=commentary.tell(event, match, names.name_of),
    )


def _with_own_cards(public: shapes.Event, event: events.Event, eyes: Perspective) -> shapes.Event:
    if isinstance(event, events.GameStarted):
        return msgspec.structs.replace(public, deal=_deal(event.deal, eyes))
    if isinstance(event, events.MoveMade) and any(step.seat == eyes for step in event.move.steps):
        return msgspec.structs.replace(public, move=move(event.move, eyes))
    return public


def _deal(steps: tuple[Step, ...], eyes: Perspective) -> tuple[shapes.Step, ...]:
    return shaped(see_deal(steps, eyes), tuple[shapes.Step, ...])
