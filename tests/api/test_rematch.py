from functools import partial

import pytest

from tests.support.database import at_once
from tests.support.people import refusal, seat_all, shuffled


@pytest.fixture
def old(ada, bob, cy):
    game = seat_all(
        [ada, bob, cy], name="Again", bots=["hard"], max_players=6, deck=shuffled(1), turn_seconds=90
    )
    ada.do("start", game)
    for person in (ada, bob, cy):
        game = person.do("resign", game)
    return game


def states(game):
    return [seat["state"] for seat in game["seats"]]


def test_a_rematch_has_the_same_table_and_starts_when_all_accept(ada, bob, cy, old):
    new = bob.do("rematch", old)
    assert (new["host"], new["max_players"], new["stacked"]) == (bob.id, 4, False)
    for same in ("name", "visibility", "rules", "turn_seconds"):
        assert new[same] == old[same]
    assert [seat["player"] for seat in new["seats"]] == [seat["player"] for seat in old["seats"]]
    assert states(new) == ["invited", "present", "present", "invited"]
    assert (ada.read(old)["rematch"], ada.events(old)[-1]["type"]) == (new["id"], "rematch_offered")
    assert ada.every("/me/games", status="waiting") == [ada.read(new)]
    assert ada.do("rematch", old)["status"] == "waiting"
    assert cy.do("join", new)["status"] == "playing"
    assert bob.do("rematch", old) == bob.read(new)


def test_the_host_may_start_without_those_who_have_not_answered(ada, bob, cy, old):
    new = ada.do("rematch", old)
    bob.send("DELETE", f"/games/{new['id']}/players/{bob.id}")
    assert [seat["player"]["name"] for seat in ada.do("start", new)["seats"]] == ["Ada", "Pike"]
    assert refusal(cy.send("POST", f"/games/{old['id']}/rematch")) == (409, "already_started")


def test_an_invitation_holds_its_seat(api, ada, old):
    new = ada.do("rematch", old)
    assert refusal(api.guest().send("POST", f"/games/{new['id']}/join", {"code": new["code"]})) == (
        409,
        "game_full",
    )


def test_a_rematch_against_bots_starts_at_once(ada):
    old = ada.do("resign", ada.create(max_players=2, bots=["easy"]))
    assert ada.do("rematch", old)["status"] == "playing"


def test_a_rematch_is_for_the_players_of_a_finished_game(ada, bob, cy):
    route = f"/games/{seat_all([ada, bob])['id']}/rematch"
    assert refusal(ada.send("POST", route)) == (409, "not_finished")
    assert refusal(cy.send("POST", route)) == (403, "not_seated")


def test_calls_at_once_make_one_game(ada, bob, cy, old):
    new, *others = at_once(*[partial(person.do, "rematch", old) for person in (ada, bob, cy, ada)])
    assert {other["id"] for other in others} == {new["id"]}
    assert [game["status"] for game in ada.every("/me/games")] == ["playing", "finished"]
