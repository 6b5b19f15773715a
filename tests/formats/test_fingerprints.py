"""What the first release stored or derived from a request, a quick game or a bot's view still matches."""

import hashlib
import json
from pathlib import Path

import pytest

from games.models import Game, IdempotencyRecord

FIRST = json.loads((Path(__file__).parent / "1" / "fingerprints.json").read_text())


def digest(player, text):
    return hashlib.sha256(f"{player.id} {text}".encode()).hexdigest()


@pytest.mark.parametrize("request_then", FIRST["requests"], ids=lambda request: request["route"])
def test_a_key_from_the_first_release_is_honoured(clock, ada, request_then):
    game = ada.create(max_players=2, bots=["easy"], turn_seconds=1)
    clock.advance(1)
    IdempotencyRecord.objects.create(
        key=digest(ada, "key"),
        player_id=ada.id,
        request=digest(ada, request_then["text"].replace("{id}", game["id"])),
        game=game["id"],
        move=1,
        repeated=False,
        created_at=clock.now,
    )
    before = ada.every("/me/games")
    route = request_then["route"].format(id=game["id"])
    assert ada.send("POST", route, request_then["body"], headers={"Idempotency-Key": "key"}).is_success
    assert ada.every("/me/games") == before


@pytest.mark.parametrize("then", FIRST["quick_kinds"])
def test_a_quick_game_is_of_the_kind_that_it_was(ada, then):
    assert (
        Game.objects.get(id=ada.post("/games/quick-match", **then["body"])["id"]).quick_kind == then["kind"]
    )


@pytest.mark.parametrize("then", FIRST["stacked_games"])
def test_bots_play_a_stacked_game_as_they_did(clock, ada, then):
    game = ada.create(**then["body"])
    for seat, target, rank, suit in then["asks"]:
        if seat == 0:
            ada.do("moves", game, target=target, rank=rank, suit=suit)
            clock.advance()
    moves = ada.every(f"/games/{game['id']}/moves")
    assert [[move["seat"], move["target"], move["rank"], move["suit"]] for move in moves] == then["asks"]
