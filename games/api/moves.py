from django.http import HttpResponse
from rest_framework.request import Request

from games.api import examples, inputs, presenters, queries, shapes
from games.api.base import IDEMPOTENCY_KEY, LOOKING, POSTING, GameView
from games.engine.table.state import Ask
from games.selectors import logs
from games.selectors.names import names_in
from games.services import play
from gofish_api.http.paging import cut_page
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation


class Moves(GameView):
    tag = "moves"

    @Operation(
        "makeMove",
        "Ask for cards",
        {
            201: Answer("The move is made, and durable.", examples.MOVE_RESULT),
            200: Answer("Move `number` was already this very ask of yours.", examples.MOVE_RESULT),
        },
        f"{POSTING} not_seated stale_move not_started game_over not_your_turn "
        "invalid_target must_ask_left suit_required suit_not_allowed rank_not_held card_held",
        body=inputs.MoveRequest(),
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """Pick from `you.can_ask`. Send its `number` too, and if the answer is lost, send the move again."""
        body, viewer = self.body, self.viewer
        ask = Ask(body["target"], body["rank"], body.get("suit"))
        outcome = self.once(
            lambda: play.make_move(id, self.caller.player, self.code, ask, body.get("number"))
        )
        assert outcome.move
        eyes = viewer.eyes(outcome.match)
        game = presenters.game(outcome.match, outcome.names or names_in([outcome.match]), eyes)
        result = shapes.MoveResult(presenters.move(outcome.move, eyes), game)
        return answer(result, 200 if outcome.repeated else 201)

    @Operation(
        "listMoves",
        "List a game's moves",
        {200: Answer("A page of moves.", examples.MOVES)},
        LOOKING,
        query=queries.MovesQuery(),
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """Oldest first. Cards that were hidden from you stay hidden here after the end: see the replay."""
        (skipped,) = map(int, self.query.get("cursor", [0]))
        log = logs.log_of(id, self.viewer, after=skipped)  # a move's seq is higher than its number
        moves = [made.move for made in logs.moves_in(log) if made.move.number > skipped]
        page, next_page = cut_page(request, moves, self.query["limit"], lambda move: move.number)
        eyes = self.viewer.eyes(log.match)
        return answer(shapes.MovePage([presenters.move(move, eyes) for move in page], next_page))


class Resign(GameView):
    tag = "moves"

    @Operation(
        "resign",
        "Resign",
        {200: Answer("The game, with your seat resigned.", examples.FINISHED, ["ETag"])},
        f"{POSTING} not_seated not_started game_over",
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """You can no longer win, and the server plays your cards. The game ends when only one seat has not
        resigned, or when every person has."""
        return self.answer_command(lambda: play.resign(id, self.caller.player, self.code))
