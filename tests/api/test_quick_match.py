from collections import Counter
from functools import partial

from tests.support.database import at_once
from tests.support.people import refusal


def find(who, **kind):
    return who.post("/games/quick-match", **kind)


def test_people_meet_only_in_the_same_kind_of_quick_game(ada, bob, cy):
    cy.create(max_players=2, turn_seconds=60)
    waiting = find(ada)
    assert (waiting["turn_seconds"], waiting["host"], find(ada)) == (60, ada.id, waiting)
    assert {find(bob, players=3)["host"], find(bob, rules={"ending": "all_books"})["host"]} == {bob.id}
    met = find(bob, rules={"ending": "first_out"})
    assert (met["id"], met["status"]) == (waiting["id"], "playing")


def test_bots_fill_a_game_after_20_seconds_unless_it_is_rated(api, clock, ada):
    member = api.member("member")
    casual, rated = find(ada, players=3), find(member, rated=True)
    clock.advance(19)
    assert ada.read(casual)["status"] == "waiting"
    clock.advance(1)
    assert [seat["bot"] for seat in ada.read(casual)["seats"]] == [None, "medium", "medium"]
    assert member.read(rated)["status"] == "waiting"
    assert refusal(ada.send("POST", "/games/quick-match", {"rated": True})) == (403, "members_only")


def test_eight_calls_at_once_make_four_games_of_two(api):
    games = at_once(*[partial(find, person) for person in api.guests(8)])
    assert list(Counter(game["id"] for game in games).values()) == [2] * 4
    assert [game["status"] for game in api.anyone.every("/games")] == ["playing"] * 4
