from itertools import islice

from django.http import HttpResponse
from rest_framework.request import Request

from games.api import examples, presenters, queries
from games.api.base import LOOKING, GameView
from games.engine.match import history
from games.engine.match.state import Match
from games.engine.table.sight import Perspective
from games.selectors.logs import finished_log
from games.selectors.names import names_in
from gofish_api.http.problems import Problem
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation

_ERRORS = f"{LOOKING} not_finished"


class ReplayView(GameView):
    tag = "replay"

    def perspective(self, match: Match) -> Perspective:
        chosen = self.query["perspective"]
        if not chosen.isdecimal():
            return "all" if chosen == "all" else "public"
        if int(chosen) >= len(match.seats):
            detail = f"perspective: This game has seats 0 to {len(match.seats) - 1}."
            raise Problem("invalid_request", detail, field="perspective")
        return int(chosen)


class Replay(ReplayView):
    @Operation(
        "getReplay",
        "Replay a game",
        {200: Answer("The whole game.", examples.REPLAY)},
        _ERRORS,
        query=queries.ReplayQuery(),
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """For a finished game. Its `game` has no `you` and no `code`, so the file is safe to pass on. To see
        that the deck was fixed from the start, check `deck` and `salt` against `deck_hash`."""
        log = finished_log(id, self.viewer)
        return answer(presenters.replay(log, names_in([log.match]), self.perspective(log.match)))


class Frame(ReplayView):
    @Operation(
        "getFrame",
        "Read one frame",
        {200: Answer("The table after that move.", examples.REPLAY.frames[1])},
        _ERRORS,
        query=queries.ReplayQuery(),
    )
    def get(self, request: Request, id: str, number: int) -> HttpResponse:
        """For a finished game."""
        log = finished_log(id, self.viewer)
        match, eyes = log.match, self.perspective(log.match)
        if number > match.moves:
            raise Problem("not_found", f"This game has frames 0 to {match.moves}.")
        moment = next(islice(history.moments(log.records), number, None))
        return answer(presenters.frame(moment, match, names_in([match]), eyes))


class Analysis(ReplayView):
    @Operation(
        "getAnalysis",
        "Analyse a game",
        {200: Answer("The odds of every ask.", examples.ANALYSIS)},
        _ERRORS,
        query=queries.GameQuery(),
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """For a finished game: how likely each ask was to be given, from what the asker could know."""
        return answer(presenters.analysis(finished_log(id, self.viewer)))
