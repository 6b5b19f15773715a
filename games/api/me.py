import asyncio
from contextlib import suppress
from functools import partial

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import services as accounts
from accounts.api.inputs import MeRequest
from accounts.api.shapes import EXAMPLE_MEMBER, Me
from accounts.models import Player
from games import wake
from games.api import examples, queries
from games.api.base import IF_NONE_MATCH, NOT_MODIFIED, GameView
from games.selectors import lists
from games.services.erasure import delete_account
from gofish_api.http.holding import AskAgain, LongPoll
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation

_YOU = Answer("Your account.", EXAMPLE_MEMBER)


class Account(GameView):
    tag = "accounts"

    @Operation("getMe", "Read your account", {200: _YOU}, needs_token=True)
    def get(self, request: Request) -> HttpResponse:
        """Also the way to find out whether a stored token is still good."""
        return answer(Me.of(Player.objects.get(id=self.caller.player)))

    @Operation("updateMe", "Change your name or email", {200: _YOU}, body=MeRequest(), needs_token=True)
    def patch(self, request: Request) -> HttpResponse:
        """A new name shows in old games too."""
        return answer(Me.of(accounts.update(self.caller.player, **self.body)))

    @Operation("deleteMe", "Delete your account", {204: Answer("Deleted.")}, needs_token=True)
    def delete(self, request: Request) -> HttpResponse:
        """Leaves your waiting games and resigns your running ones. Erases your name, username and email, and
        the names you gave to games. The games stay replayable. It cannot be undone."""
        delete_account(self.caller.player)
        return answer(status=204)


class MyGames(GameView):
    tag = "following"

    @Operation(
        "listMyGames",
        "List your games",
        {200: Answer("A page of games.", examples.MY_GAMES, ["ETag"]), 304: NOT_MODIFIED},
        query=queries.MyGamesQuery(),
        headers=[IF_NONE_MATCH],
        needs_token=True,
    )
    def get(self, request: Request) -> HttpResponse:
        """Newest first, invitations included. With `If-None-Match` and `wait`, one request watches all."""
        player = self.caller.player
        matches = lists.games_of(player, self.selection(), my_turn=self.query.get("my_turn", ()))
        response = self.answer_games(matches)
        if response.status_code != 304 or not self.query["wait"]:
            return response
        # The games too, since news of a game that the player has left does not name them.
        topics = [player, *(match.id for match in matches)]
        return LongPoll(response, partial(_first_change, topics, self.query["wait"]))


async def _first_change(topics: list[str], seconds: float, ask_again: AskAgain) -> HttpResponse:
    loop, rung = asyncio.get_running_loop(), asyncio.Event()
    deadline = loop.time() + seconds
    with wake.on(topics, lambda _: rung.set()):
        while (response := await ask_again()).status_code == 304 and loop.time() < deadline:
            with suppress(TimeoutError):
                async with asyncio.timeout_at(deadline):
                    await rung.wait()
            rung.clear()
    return response
