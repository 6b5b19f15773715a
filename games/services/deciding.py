"""The one way a command reaches the log."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from django.db import transaction
from django.utils import timezone
from msgspec.structs import replace

from games import ratings, store
from games.engine.match.commands import Command
from games.engine.match.decide import decide
from games.engine.match.decision import Decision
from games.engine.match.events import GameFinished
from games.engine.match.sight import Viewer
from games.engine.match.state import Match
from games.engine.table.state import Move
from games.selectors.logs import match_of
from games.selectors.names import Names
from gofish_api.db.locks import lock
from gofish_api.http.problems import unavailable

T = TypeVar("T")

# Each lost race is another writer's success, so this many in a row means a crowd at one table.
ATTEMPTS = 50


@dataclass(frozen=True, slots=True)
class Outcome:
    match: Match
    move: Move | None = None
    repeated: bool = False  # the move had been made already
    names: Names | None = None  # if they came with the commit


def retrying(attempt: Callable[[], T]) -> T:
    for _ in range(ATTEMPTS):
        try:
            return attempt()
        except store.Conflict:
            continue
    raise unavailable("Too many are changing this game at once.")


def execute(game: str, viewer: Viewer, command: Command) -> Decision:
    return retrying(lambda: commit(decide(match_of(game, viewer), command, timezone.now())))


def execute_locked(game: str, command: Command) -> Decision:
    """For the server and its operator, who need no right to see the game. Hold its lock first."""
    match = store.load(game)
    assert match, "Only a game with a log has a lock."
    return commit(decide(match, command, timezone.now()))


def commit(decision: Decision) -> Decision:
    match, records = decision.match, decision.records
    if not records:
        return decision
    ending = records[-1].event
    if isinstance(ending, GameFinished) and match.settings.rated:
        with transaction.atomic():
            store.lock([match.id])
            lock(ratings.LOCK)
            records[-1] = replace(records[-1], event=replace(ending, ratings=ratings.after(match)))
            store.append(match, records)
    else:
        store.append(match, records)
    return decision
