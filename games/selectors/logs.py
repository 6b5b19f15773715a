"""One game, read from its log, for a viewer who may see it."""

from games.engine.match.events import MoveMade
from games.engine.match.guards import require_finished
from games.engine.match.sight import Viewer
from games.engine.match.state import Match
from games.eventstore import store
from games.eventstore.store import Log
from games.models import Game
from gofish_api.api.problems import Problem


class NoSuchGame(Problem):
    """A private game and a missing one get the same answer."""

    def __init__(self) -> None:
        super().__init__("not_found", "There is no such game, or it is private and needs its code.")


def log_of(game_id: str, viewer: Viewer, after: int | None = 0) -> Log:
    log = store.read(game_id, after)
    if log is None or not viewer.may_watch(log.match):
        raise NoSuchGame
    return log


def match_of(game_id: str, viewer: Viewer) -> Match:
    return log_of(game_id, viewer, after=None).match


def match_with_code(viewer: Viewer) -> Match:
    game_id = Game.objects.filter(code=viewer.code).values_list("id", flat=True).first()
    if game_id is None:
        raise NoSuchGame
    return match_of(game_id, viewer)


def finished_log(game_id: str, viewer: Viewer, after: int | None = 0) -> Log:
    log = log_of(game_id, viewer, after)
    require_finished(log.match)
    return log


def moves_in(log: Log) -> list[MoveMade]:
    return [record.event for record in log.records if isinstance(record.event, MoveMade)]
