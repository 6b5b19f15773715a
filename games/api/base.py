"""What every view of games shares: who is looking, retries, and how a game is answered."""

from collections.abc import Callable
from functools import cached_property
from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter

from accounts import limits
from accounts.api.authentication import CallerView
from games import fingerprints
from games.api import presenters, shapes
from games.engine.match.sight import Viewer
from games.engine.match.state import Match
from games.engine.table.refusal import Refusal
from games.selectors.lists import Selection
from games.selectors.logs import NoSuchGame
from games.selectors.names import names_in
from games.services import receipts
from games.services.deciding import Outcome
from gofish_api.http.paging import cut_page
from gofish_api.http.problems import Problem
from gofish_api.http.shapes import tagged_answer
from gofish_api.http.views import Answer

MAX_KEY_LENGTH = 255

IDEMPOTENCY_KEY = OpenApiParameter(
    "Idempotency-Key",
    str,
    "header",
    description=f"Any text of yours, up to {MAX_KEY_LENGTH} characters. For {receipts.KEPT_FOR.days} days, "
    "a retry with it does nothing more, and answers as the first did, with the game as it is now.",
)
IF_NONE_MATCH = OpenApiParameter("If-None-Match", str, "header", description="An `ETag` from this route.")
NOT_MODIFIED = Answer("It has not changed.", headers=["ETag"])

# The error codes of any route that looks a game up, and of any POST to one.
LOOKING = "not_found rate_limited"
POSTING = f"{LOOKING} idempotency_mismatch"


class GameView(CallerView):
    @cached_property
    def code(self) -> str | None:
        """The join code that the caller offers. Someone who has guessed too often may offer none."""
        code = self.offered_code()
        if code:
            limits.check(*self._guesses())
        return code or None

    @property
    def viewer(self) -> Viewer:
        caller = self.caller_if_any
        return Viewer(caller.player if caller else None, self.code)

    def offered_code(self) -> str | None:
        code: str | None = self.body.get("code") or self.query.get("code")
        return code

    def handle_exception(self, exc: Exception) -> Any:
        if isinstance(exc, Refusal):
            exc = Problem(exc.code, exc.detail, field=exc.field)
        elif isinstance(exc, NoSuchGame) and self.offered_code():
            try:
                limits.spend(*self._guesses())
            except Problem as too_many:
                exc = too_many
        return super().handle_exception(exc)

    def once(self, act: Callable[[], Outcome]) -> Outcome:
        plain = self.request._request
        key = plain.META.get("HTTP_IDEMPOTENCY_KEY", "").strip()
        if not key:
            return act()
        if len(key) > MAX_KEY_LENGTH:
            detail = f"An Idempotency-Key may be {MAX_KEY_LENGTH} characters at most."
            raise Problem("invalid_request", detail, field="Idempotency-Key")
        return receipts.once(
            self.caller.player, self.code, key, fingerprints.of_request(plain.path, self.body), act
        )

    def answer_command(self, command: Callable[[], Match], status: int = 200) -> HttpResponse:
        match = self.once(lambda: Outcome(command())).match
        response = self.answer_game(match, status)
        if status == 201:
            response["Location"] = self.request.build_absolute_uri(f"/api/v1/games/{match.id}")
        return response

    def answer_game(self, match: Match, status: int = 200) -> HttpResponse:
        game = presenters.game(match, names_in([match]), self.viewer.eyes(match))
        return tagged_answer(self.request, game, status)

    def selection(self) -> Selection:
        query = self.query
        (before,) = query.get("cursor", [None])
        return Selection(query["limit"] + 1, before, query.get("status", ()), query.get("rated", ()))

    def answer_games(self, matches: list[Match]) -> HttpResponse:
        page, next_page = cut_page(self.request, matches, self.query["limit"], lambda match: match.id)
        names, viewer = names_in(page), self.viewer
        games = [presenters.game(match, names, viewer.eyes(match)) for match in page]
        return tagged_answer(self.request, shapes.GamePage(games, next_page))

    def _guesses(self) -> list[limits.Allowance]:
        caller = self.caller_if_any
        own = [limits.WRONG_CODES_OF_PLAYER.on(caller.player)] if caller else []
        return [limits.WRONG_CODES.on(self.address), *own]
