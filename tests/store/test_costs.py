"""Work that must not grow. How long it takes is for the benchmarks."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import codec
from games.api import presenters
from games.api.news import Listener, gather
from games.engine.match.sight import Viewer
from tests.support.people import on_turn, play, seat_all, shuffled, some_ask


def queries(action):
    with CaptureQueriesContext(connection) as captured:
        action()
    assert len(captured)
    return len(captured)


def counting(monkeypatch, module, name):
    calls, function = [], getattr(module, name)
    monkeypatch.setattr(module, name, lambda *args: calls.append(args) or function(*args))
    return calls


def test_a_move_costs_the_same_early_or_late_at_any_table(api, monkeypatch):
    def cost(size, moves_before):
        people = api.guests(size)
        game = seat_all(people, deck=shuffled(1), rules={"ending": "all_books", "ask_for": "card"})
        mover = on_turn(people, play(people, game, moves=moves_before))
        ask = some_ask(mover.read(game))
        decoded = counting(monkeypatch, codec, "decode_event")
        return queries(lambda: mover.do("moves", game, **ask)), len(decoded)

    assert cost(2, 1) == cost(6, 60)


@pytest.mark.parametrize("route", ["/games", "/me/games", "/players/{}/games", "/leaderboard"])
def test_a_page_costs_the_same_whatever_its_size_and_folds_no_log(api, monkeypatch, route):
    ada = api.member("ada")
    for number in range(5):
        ada.do("resign", seat_all([ada, api.member(f"rival{number}")], name="Named", rated=True))
    decoded = counting(monkeypatch, codec, "decode_event")
    one, many = (
        queries(lambda limit=limit: ada.get(route.format(ada.id), limit=limit)) for limit in (1, 100)
    )
    assert (one, decoded) == (many, [])


def test_the_public_view_is_made_once_for_any_number_of_spectators(ada, bob, monkeypatch):
    game = seat_all([ada, bob])
    viewers = [Viewer(ada.id), *(Viewer(f"spectator {number}") for number in range(200))]
    listeners = [Listener(game["id"], viewer, None, game["seq"] - 1, None) for viewer in viewers]
    made = counting(monkeypatch, presenters, "public_game")
    deliveries = gather({game["id"]: listeners})
    assert (len(deliveries), len({id(news) for _, news in deliveries}), len(made)) == (201, 2, 1)
