from functools import partial

import pytest
from django.core.management import call_command
from openskill.models import PlackettLuce

from games.models import Standing
from tests.support.database import at_once
from tests.support.people import play, refusal, seat_all, shuffled


@pytest.fixture
def members(api):
    return [api.member(name) for name in ("ada", "bob", "cy", "di", "ed", "flo")]


def stats(who):
    return who.get(f"/players/{who.id}")["stats"]


def beat(winner, loser):
    return loser.do("resign", seat_all([winner, loser], rated=True))


def test_a_profile_counts_finished_games_that_were_not_stacked(api, ada, bob):
    played = play([ada, bob], seat_all([ada, bob], visibility="private"))
    resigned = bob.do("resign", seat_all([ada, bob]))
    bob.do("resign", seat_all([ada, bob], deck=shuffled(1)))
    seat_all([ada, bob])
    books = sum(len(game["seats"][0]["books"]) for game in (played, resigned))
    assert stats(ada) == {
        "games": 2,
        "wins": 1 + (0 in played["result"]["winners"]),
        "books": books,
        "rating": None,
    }
    assert set(api.anyone.get(f"/players/{ada.id}")) == {"id", "name", "kind", "stats"}


def test_a_bot_has_a_profile_and_a_stranger_has_none(ada):
    game = ada.do("resign", ada.create(max_players=2, bots=["hard"]))
    assert ada.get(f"/players/{game['seats'][1]['player']['id']}")["stats"]["wins"] == 1
    for route in ("/players/nobody", "/players/nobody/games"):
        assert refusal(ada.send("GET", route)) == (404, "not_found")


def test_a_table_of_six_is_rated_as_openskill_rates_it_ties_and_all(members):
    game = play(members, seat_all(members, rated=True, rules={"ending": "first_out"}))
    model = PlackettLuce()
    expected = model.rate([[model.rating()] for _ in members], scores=game["result"]["scores"])
    for member, (rating,) in zip(members, expected, strict=True):
        assert stats(member)["rating"] == round(1000 + 40 * rating.ordinal())


def test_those_who_resigned_rank_last(members):
    table = members[:3]
    game = play(
        table, seat_all(table, rated=True, rules={"ending": "all_books", "ask_for": "card"}), moves=30
    )
    first, second, last = sorted(table, key=lambda each: -game["seats"][table.index(each)]["score"])
    first.do("resign", game)
    second.do("resign", game)
    assert stats(last)["rating"] > stats(first)["rating"] == stats(second)["rating"]


def test_two_players_move_each_others_rating_three_times_a_day(clock, members):
    ada, bob, cy, *_ = members
    ratings = [beat(ada, bob) and stats(ada)["rating"] for _ in range(4)]
    assert ratings[0] < ratings[1] < ratings[2] == ratings[3]
    beat(ada, cy)
    clock.advance(days=1)
    beat(ada, bob)
    best = ada.every("/leaderboard")[0]
    assert (best["player"]["id"], best["games"]) == (ada.id, 5)


def test_games_that_finish_at_once_lose_no_update_and_rebuild_the_same(members):
    ada, *others = members
    games = [seat_all([ada, other], rated=True) for other in others]
    at_once(*[partial(other.do, "resign", game) for other, game in zip(others, games, strict=True)])
    before = list(Standing.objects.order_by("player").values())
    assert Standing.objects.get(player=ada.id).games == 5
    Standing.objects.update(games=99, rating=0)
    call_command("rebuild", verbosity=0)
    assert list(Standing.objects.order_by("player").values()) == before


def test_the_leaderboard_is_best_first_across_pages_and_ties(members):
    for winner, loser in zip(members[:3], members[3:], strict=True):
        beat(winner, loser)
    members[0].send("DELETE", "/me")
    board = members[1].every("/leaderboard", limit=1)
    assert [row["position"] for row in board] == [1, 2, 3, 4, 5]
    assert {row["player"]["id"] for row in board[:2]} == {members[1].id, members[2].id}
    assert board[1]["rating"] > board[2]["rating"] == board[4]["rating"]
