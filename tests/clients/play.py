"""Plays and replays a game through a client generated from the schema. Prints the game's id."""

import sys

from go_fish_api_client import AuthenticatedClient, Client, models
from go_fish_api_client.api.accounts import create_guest
from go_fish_api_client.api.following import get_events
from go_fish_api_client.api.lobby import create_game
from go_fish_api_client.api.moves import make_move
from go_fish_api_client.api.replay import get_replay

session = create_guest.sync(client=Client(sys.argv[1]), body=models.GuestRequest(name="Ada"))
assert isinstance(session, models.Session), session
client = AuthenticatedClient(sys.argv[1], session.token)

settings = models.GameRequest(max_players=2, bots=[models.GameRequestBotsItem.EASY], bot_seconds=0)
created = create_game.sync(client=client, body=settings)
assert isinstance(created, models.Game), created
game = created

while game.status == models.GameStatus.PLAYING:
    if game.you and (can := game.you.can_ask):
        rank = can.ranks[can.number % len(can.ranks)]
        ask = models.MoveRequest(number=can.number, target=can.targets[0], rank=rank)
        made = make_move.sync(game.id, client=client, body=ask)
        assert isinstance(made, models.MoveResult), made
        game = made.game
    else:
        update = get_events.sync(game.id, client=client, after=game.seq, wait=30)
        assert isinstance(update, models.Update), update
        game = update.game

replay = get_replay.sync(game.id, client=client)
assert isinstance(replay, models.Replay), replay
assert len(replay.frames) == game.moves + 1
assert game.result
assert [seat.score for seat in replay.frames[-1].seats] == game.result.scores

refused = make_move.sync(game.id, client=client, body=models.MoveRequest(target=1, rank="K"))
assert isinstance(refused, models.ProblemDocument), refused
assert refused.code == "game_over"

print(game.id)
