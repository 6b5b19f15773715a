from django.http import HttpResponse
from rest_framework.request import Request

from games.api import examples, inputs, queries
from games.api.base import IDEMPOTENCY_KEY, IF_NONE_MATCH, LOOKING, NOT_MODIFIED, POSTING, GameView
from games.api.spellings import canonical_code
from games.engine.table.rules import Rules
from games.selectors import lists, logs
from games.services import lobby
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation


class LobbyView(GameView):
    tag = "lobby"


class Games(LobbyView):
    @Operation(
        "listGames",
        "List public games",
        {200: Answer("A page of games.", examples.PUBLIC_GAMES, ["ETag"]), 304: NOT_MODIFIED},
        query=queries.PublicGamesQuery(),
        headers=[IF_NONE_MATCH],
    )
    def get(self, request: Request) -> HttpResponse:
        """Newest first. `?status=waiting` gives the ones that can be joined."""
        return self.answer_games(lists.public_games(self.selection()))

    @Operation(
        "createGame",
        "Create a game",
        {201: Answer("The new game.", examples.PLAYING, ["ETag", "Location"])},
        "members_only too_many_games idempotency_mismatch",
        body=inputs.GameRequest(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request) -> HttpResponse:
        """You are its host, in seat 0. If it has not started by its `deadline`, it is cancelled: after an
        hour if public, a week if private."""
        return self.answer_command(lambda: lobby.create_game(self.caller.player, **self.body), 201)


class QuickMatch(LobbyView):
    @Operation(
        "quickMatch",
        "Find a game",
        {200: Answer("The game you are seated in.", examples.WAITING, ["ETag"])},
        "members_only too_many_games idempotency_mismatch",
        body=inputs.QuickMatchRequest(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request) -> HttpResponse:
        """Seats you in a waiting quick game of that kind (your own, if there is one), or in a new one, with
        turns of 60 s. Unless it is rated, medium bots fill it after 20 s."""
        players, rules, rated = self.body["players"], self.body.get("rules", Rules()), self.body["rated"]
        return self.answer_command(lambda: lobby.quick_match(self.caller.player, players, rules, rated=rated))


class Game(LobbyView):
    @Operation(
        "getGame",
        "Read a game",
        {200: Answer("The game, as you may see it.", examples.PLAYING, ["ETag"]), 304: NOT_MODIFIED},
        LOOKING,
        query=queries.GameQuery(),
        headers=[IF_NONE_MATCH],
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """With a seated player's token, `you` holds the hand and what may be asked."""
        return self.answer_game(logs.match_of(id, self.viewer))


class Invite(LobbyView):
    @Operation(
        "getInvite",
        "Look up a join code",
        {200: Answer("The game with this code.", examples.INVITING, ["ETag"]), 304: NOT_MODIFIED},
        LOOKING,
        headers=[IF_NONE_MATCH],
    )
    def get(self, request: Request, code: str) -> HttpResponse:
        """To look at a game before joining it."""
        return self.answer_game(logs.match_with_code(self.viewer))

    def offered_code(self) -> str:
        return canonical_code(self.kwargs["code"])


class Join(LobbyView):
    @Operation(
        "joinGame",
        "Join a game",
        {200: Answer("The game, with you in it.", examples.PLAYING, ["ETag"])},
        f"{POSTING} members_only too_many_games game_full already_started game_over",
        body=inputs.JoinRequest(),
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """If you are seated already it changes nothing, except to accept an invitation or to come back from
        `away`. The game starts when its last seat is taken."""
        return self.answer_command(lambda: lobby.join(id, self.caller.player, self.code))


class Bots(LobbyView):
    @Operation(
        "addBot",
        "Add a bot",
        {200: Answer("The game, with the bot in it.", examples.PLAYING, ["ETag"])},
        f"{POSTING} not_seated not_host game_full already_started game_over",
        body=inputs.BotRequest(),
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """For the host. A bot sees only what a person in its seat would."""
        return self.answer_command(
            lambda: lobby.add_bot(id, self.caller.player, self.code, self.body["level"])
        )


class SeatedPlayer(LobbyView):
    @Operation(
        "removePlayer",
        "Leave, or remove a player",
        {204: Answer("They have left.")},
        f"{LOOKING} not_seated not_host already_started game_over",
        query=queries.GameQuery(),
        needs_token=True,
    )
    def delete(self, request: Request, id: str, player_id: str) -> HttpResponse:
        """Before the start. Anyone may leave, and the host may remove anyone. Seats close up. The host's role
        passes to the next person, and with no person left the game is cancelled."""
        lobby.remove_player(id, self.caller.player, self.code, player_id)
        return answer(status=204)


class Start(LobbyView):
    @Operation(
        "startGame",
        "Start a game",
        {200: Answer("The game, dealt.", examples.PLAYING, ["ETag"])},
        f"{POSTING} not_seated not_host not_enough_players already_started game_over",
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """For the host, to start before the table is full. Anyone who is still invited loses their seat."""
        return self.answer_command(lambda: lobby.start(id, self.caller.player, self.code))


class Rematch(LobbyView):
    @Operation(
        "rematch",
        "Offer or accept a rematch",
        {200: Answer("The new game.", examples.WAITING, ["ETag"])},
        f"{POSTING} not_seated not_finished too_many_games game_full already_started game_over",
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """The first call creates a game with the same settings, seats and bots, and invites the other people.
        Their calls accept. It starts when all have, or when its host starts it without them."""
        return self.answer_command(lambda: lobby.offer_or_accept_rematch(id, self.caller.player, self.code))
