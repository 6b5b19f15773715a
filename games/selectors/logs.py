"""One game, read from its log, for a viewer who may see it."""

from games import store
from games.engine.match.events import MoveMade
from games.engine.match.guards import require_finished
from games.engine.match.sight import Viewer
from games.engine.match.state import Match
from games.models import Game
from games.store import Log
from gofish_api.http.problems import Problem


class NoSuchGame(Problem):
    """A private game is no more to be told from a missing one by its error than by its status."""

    def __init__(self) -> None:
        super().__init__("not_found", "There is no such game, or it is private and needs its code.")


def log_of(game: str, viewer: Viewer, after: int | None = 0) -> Log:
    log = store.read(game, after)
    if log is None or not viewer.may_watch(log.match):
        raise NoSuchGame
    return log


def match_of(game: str, viewer: Viewer) -> Match:
    return log_of(game, viewer, after=None).match


def match_with_code(viewer: Viewer) -> Match:
    game = Game.objects.filter(code=viewer.code).values_list("id", flat=True).first()
    if game is None:
        raise NoSuchGame
    return match_of(game, viewer)


def finished_log(game: str, viewer: Viewer) -> Log:
    log = log_of(game, viewer)
    require_finished(log.match)
    return log


def moves_in(log: Log) -> list[MoveMade]:
    return [record.event for record in log.records if isinstance(record.event, MoveMade)]
