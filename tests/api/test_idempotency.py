from functools import partial

import pytest

from tests.support.database import at_once
from tests.support.people import deck_dealing, refusal, seat_all, shuffled, some_ask


def keyed(who, route, body=None, key="key"):
    return who.send("POST", route, body, headers={"Idempotency-Key": key})


def test_a_retry_answers_as_the_first_did_with_the_game_as_it_is_now(ada, bob):
    first = keyed(ada, "/games", {"name": "One", "max_players": 3})
    bob.do("join", first.json())
    again = keyed(ada, "/games/", {"max_players": 3, "name": "One"})
    assert (again.status_code, again.headers["Location"]) == (201, first.headers["Location"])
    assert ada.every("/games") == [again.json()]


def test_retries_sent_together_create_one_game(ada):
    answers = at_once(*[partial(keyed, ada, "/games")] * 8)
    assert {(answer.status_code, answer.json()["id"]) for answer in answers} == {
        (201, *[g["id"] for g in ada.every("/games")])
    }


def test_a_key_belongs_to_one_player_and_one_request(ada, bob):
    game = keyed(ada, "/games").json()
    assert keyed(bob, "/games").json()["id"] != game["id"]
    assert refusal(keyed(ada, "/games", {"name": "Other"})) == (422, "idempotency_mismatch")
    for action in ("join", "bots", "start", "resign", "rematch", "ticket"):
        assert refusal(keyed(ada, f"/games/{game['id']}/{action}")) == (422, "idempotency_mismatch")


def test_a_refused_request_does_not_use_its_key_up(ada):
    game = ada.create()
    assert keyed(ada, f"/games/{game['id']}/start").status_code == 409
    assert keyed(ada, f"/games/{game['id']}/bots").status_code == 200


@pytest.mark.parametrize("action", ["bots", "start"])
def test_a_retried_command_does_nothing_more(ada, action):
    game = ada.create(bots=["easy"])
    first, again = (keyed(ada, f"/games/{game['id']}/{action}") for _ in range(2))
    assert (again.status_code, again.json()) == (200, first.json())


def test_a_retried_move_needs_no_number(ada, bob):
    game = seat_all([ada, bob], deck=shuffled(1))
    first, again = (
        keyed(ada, f"/games/{game['id']}/moves", body) for body in [some_ask(game) | {"number": None}] * 2
    )
    assert (again.status_code, again.json()) == (201, first.json())


def test_a_retried_quick_match_does_not_look_for_another_game(ada, bob):
    game = keyed(ada, "/games/quick-match").json()
    bob.post("/games/quick-match")
    again = keyed(ada, "/games/quick-match").json()
    assert (again["id"], again["status"]) == (game["id"], "playing")


def test_a_retry_does_not_open_a_game_that_its_player_was_put_out_of(ada, bob):
    game = ada.create(visibility="private")
    keyed(bob, f"/games/{game['id']}/join?code={game['code']}")
    ada.send("DELETE", f"/games/{game['id']}/players/{bob.id}")
    assert refusal(keyed(bob, f"/games/{game['id']}/join")) == (404, "not_found")
    assert len(ada.read(game)["seats"]) == 1


def test_a_key_has_255_characters_at_most(ada):
    assert refusal(keyed(ada, "/games", key="k" * 256)) == (400, "invalid_request")


def test_a_keyed_move_answers_201_each_time_and_its_key_fits_no_other_move(ada, bob):
    game = seat_all([ada, bob], deck=deck_dealing("2C 3C 4C 5C 6C 7C 8C", "2D 3D 4D 5D 6D 7D 8D"))
    route, ask = f"/games/{game['id']}/moves", {"target": 1, "rank": "2", "number": 1}
    assert {answer.status_code for answer in at_once(*[partial(keyed, ada, route, ask)] * 8)} == {201}
    assert refusal(keyed(ada, route, {"target": 1, "rank": "3"})) == (422, "idempotency_mismatch")
    assert [keyed(ada, route, ask, key="another").status_code for _ in range(2)] == [200, 200]
    assert ada.read(game)["moves"] == 1
