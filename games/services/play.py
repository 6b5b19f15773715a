"""Playing, and ending a game early."""

from games.engine.match import commands
from games.engine.match.sight import Viewer
from games.engine.table.refusal import Refusal
from games.engine.table.state import Ask
from games.eventstore import store
from games.selectors.logs import log_of, moves_in
from games.services.execute import Outcome, execute
from games.services.idempotency import IdempotencyKey, recording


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
