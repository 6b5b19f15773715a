"""Playing, by people and by the server."""

from django.db import transaction
from django.utils import timezone

from games import autoplay, store
from games.engine.match import commands
from games.engine.match.decide import decide
from games.engine.match.events import MoveMade
from games.engine.match.sight import Viewer
from games.engine.match.state import Match
from games.engine.table.refusal import Refusal
from games.engine.table.state import Ask
from games.models import Snapshot
from games.selectors.logs import log_of, moves_in
from games.selectors.names import Names
from games.services.deciding import Outcome, execute, execute_locked
from gofish_api import metrics


def make_move(game: str, player: str, code: str | None, ask: Ask, number: int | None) -> Outcome:
    viewer, command = Viewer(player, code), commands.MakeMove(player, ask, number)
    if store.can_append_moves_directly():
        for source in (store.remembered, store.load):
            if outcome := _plain_move(source(game), command):
                return outcome
    try:
        decision = execute(game, viewer, command)
    except Refusal as refusal:
        if refusal.code == "stale_move" and (outcome := _already_made(log_of(game, viewer), command)):
            return outcome
        raise
    (move,) = [record.event.move for record in decision.records if isinstance(record.event, MoveMade)]
    return Outcome(decision.match, move)


def _plain_move(match: Match | None, command: commands.MakeMove) -> Outcome | None:
    """The short way, for a legal move that causes no other event. Anything else is left to `execute`."""
    if match is None:
        return None
    try:
        decision = decide(match, command, timezone.now())
    except Refusal:
        return None
    record, *others = decision.records
    if others or not isinstance(record.event, MoveMade):
        return None
    names = store.append_move_directly(match, decision.match, record)
    return Outcome(decision.match, record.event.move, names=Names.from_rows(names)) if names else None


def _already_made(log: store.Log, command: commands.MakeMove) -> Outcome | None:
    for made in moves_in(log):
        if not made.move.auto and command == commands.MakeMove(made.player, made.move.ask, made.move.number):
            return Outcome(log.match, made.move, repeated=True)
    return None


def resign(game: str, player: str, code: str | None) -> Match:
    return execute(game, Viewer(player, code), commands.Resign(player)).match


@transaction.atomic
def cancel(game: str) -> None:
    store.lock([game])
    execute_locked(game, commands.Cancel())


@transaction.atomic
def run_timer(game: str) -> bool:
    """Does what is due, unless another process is at it. The claim and the append commit together."""
    now = timezone.now()
    claim = Snapshot.objects.select_for_update(skip_locked=True).filter(game=game, due_at__lte=now)
    due_at = claim.values_list("due_at", flat=True).first()
    if due_at is None:
        return False
    match = store.load(game)
    assert match
    if match.turn is None:
        decision = execute_locked(game, commands.LobbyTimer())
    else:
        ask = autoplay.next_ask(match, match.turn)
        decision = execute_locked(game, commands.MoveTimer(match.moves + 1, ask))
    assert decision.records, "The snapshot differs from the log: run `gofish rebuild`."
    metrics.SCHEDULER_LAG.observe((now - due_at).total_seconds())
    return True
