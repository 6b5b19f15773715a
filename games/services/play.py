"""Playing, by people and by the server."""

from django.db import transaction
from django.utils import timezone

from games.engine.match import commands
from games.engine.match.sight import Viewer
from games.engine.table.refusal import Refusal
from games.engine.table.state import Ask
from games.eventstore import store
from games.models import Snapshot
from games.selectors.logs import log_of, moves_in
from games.services import autoplay
from games.services.execute import Outcome, execute
from games.services.idempotency import IdempotencyKey, recording
from gofish_api import metrics


def make_move(
    game_id: str, player_id: str, code: str | None, ask: Ask, number: int | None, key: IdempotencyKey | None
) -> Outcome:
    viewer, command = Viewer(player_id, code), commands.MakeMove(player_id, ask, number)
    try:
        return execute(game_id, command, viewer, also=key.record if key else None)
    except Refusal as refusal:
        if refusal.code == "stale_move" and (outcome := _already_made(log_of(game_id, viewer), command)):
            return recording(key, lambda: outcome)
        raise


def _already_made(log: store.Log, command: commands.MakeMove) -> Outcome | None:
    for made in moves_in(log):
        if not made.move.auto and command == commands.MakeMove(made.player, made.move.ask, made.move.number):
            return Outcome.unchanged(log.match, made.move, repeated=True)
    return None


def resign(game_id: str, player_id: str, code: str | None) -> Outcome:
    return execute(game_id, commands.Resign(player_id), Viewer(player_id, code))


def cancel(game_id: str) -> None:
    execute(game_id, commands.Cancel())


@transaction.atomic
def run_timer(game_id: str) -> bool:
    """Does what is due, unless another process is at it. The claim and the append commit together."""
    now = timezone.now()
    claim = Snapshot.objects.select_for_update(skip_locked=True).filter(game=game_id, due_at__lte=now)
    due_at = claim.values_list("due_at", flat=True).first()
    if due_at is None:
        return False
    match = store.load(game_id)
    assert match
    if match.turn is None:
        outcome = execute(game_id, commands.LobbyTimer())
    else:
        outcome = execute(game_id, commands.MoveTimer(match.moves + 1, autoplay.next_ask(match, match.turn)))
    assert outcome.records, "The snapshot differs from the log: run `gofish rebuild`."
    metrics.SCHEDULER_LAG.observe((now - due_at).total_seconds())
    return True
