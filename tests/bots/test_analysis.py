from dataclasses import asdict
from statistics import fmean

import pytest

from games.bots.analysis import analyse
from games.engine.table.asks import legal_asks
from games.engine.table.rules import Rules
from games.engine.table.state import Ask
from tests.bots.playing import TABLES, random_game, scripted


def test_chances_are_calibrated_and_skilful_over_random_three_player_games():
    asks = []
    for seed in range(100):
        game = random_game(Rules(), 3, seed)
        judged = analyse(Rules(), game.deal, game.moves).moves
        asks += [(j.chance, move.outcome == "given") for j, move in zip(judged, game.moves, strict=True)]

    hit_rate = fmean(hit for _, hit in asks)
    brier = fmean((chance - hit) ** 2 for chance, hit in asks)
    tenths = [[chance - hit for chance, hit in asks if int(chance * 10) == tenth] for tenth in range(11)]
    assert sum(abs(sum(errors)) for errors in tenths) / len(asks) < 0.03
    assert 1 - brier / (hit_rate * (1 - hit_rate)) >= 0.4


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_a_sure_ask_never_misses_and_the_likeliest_is_legal(rules, seats):
    game = random_game(rules, seats)
    analysis = analyse(rules, game.deal, game.moves)
    for judged, move, table in zip(analysis.moves, game.moves, game.tables, strict=False):
        best = judged.likeliest
        assert 0 <= judged.chance <= best.chance <= 1
        assert judged.chance < 1 or move.outcome == "given"
        assert Ask(best.target, best.rank, best.suit) in legal_asks(table, move.seat)
        wanted = best.rank + (best.suit or "")
        assert best.chance < 1 or any(card.startswith(wanted) for card in table.hands[best.target])


def test_with_two_seats_and_no_stock_nothing_is_in_doubt():
    rules = Rules(ending="all_books", ask_for="card")
    game = random_game(rules, 2)
    judged = analyse(rules, game.deal, game.moves).moves
    assert {j.chance for j, table in zip(judged, game.tables, strict=False) if not table.stock} == {1}


def analysed(second_hand):
    dealt, moves, _ = scripted(Rules(), ["KC 2C 3C 4C 5C 6C 7C", second_hand], "AC AD", "1:K 0:9 1:2")
    return asdict(analyse(Rules(), dealt, moves))


def test_an_ask_is_judged_from_the_askers_view_alone():
    hit, miss = analysed("2D 9C 9D TC TD JC JD"), analysed("8D 9C 9D TC TD JC JD")
    assert hit["moves"][2] == miss["moves"][2]
    assert (hit["seats"][0]["hits"], miss["seats"][0]["hits"]) == (1, 0)


def test_the_report_has_the_shape_of_the_api():
    report = analysed("2D 9C 9D TC TD JC JD")
    first, _, third = report["moves"]
    # Any of three Kings, among 7 of the 45 cards that seat 0 has not seen.
    chance = pytest.approx(1 - (38 * 37 * 36) / (45 * 44 * 43), abs=0.01)
    likeliest = {"target": 1, "rank": "K", "suit": None, "chance": chance}
    assert first == {"number": 1, "seat": 0, "chance": chance, "likeliest": likeliest}
    expected_hits = pytest.approx(first["chance"] + third["chance"])
    assert report["seats"][0] == {"seat": 0, "asks": 2, "hits": 1, "expected_hits": expected_hits}
