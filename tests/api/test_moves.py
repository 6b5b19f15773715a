import pytest

from tests.support.database import every_row
from tests.support.people import deck_dealing, play, refusal, seat_all

DECK = deck_dealing("2C 2D 2H TC KC", "2S 3C 4C TD TH", "5C 6C 7C 8C 9C", stock="AS KS")


@pytest.fixture
def game(ada, bob, cy):
    return seat_all([ada, bob, cy], deck=DECK, name="Lesson")


def ask(who, game, **body):
    return who.send("POST", f"/games/{game['id']}/moves", body)


def test_cards_given_make_a_book_and_the_asker_goes_again(ada, game):
    assert game["you"]["can_ask"] == {"number": 1, "targets": [1], "ranks": ["2", "T", "K"], "cards": []}
    answer = ask(ada, game, target=1, rank="2")
    assert answer.status_code == 201
    assert answer.json()["move"] == {
        "number": 1, "seat": 0, "target": 1, "rank": "2", "suit": None, "auto": False, "outcome": "given",
        "steps": [
            {"kind": "give", "seat": 0, "count": 1, "cards": ["2S"], "points": 0},
            {"kind": "book", "seat": 0, "count": 4, "cards": ["2C", "2D", "2H", "2S"], "points": 1},
        ],
        "next_turn": 0,
    }  # fmt: skip
    assert answer.json()["game"] == ada.read(game)
    assert (
        ada.events(game)[-1]["text"]
        == "Ada asks Bob for Twos. Bob hands over 1 card. Ada lays a book of Twos."
    )


def test_a_draw_is_shown_to_its_drawer_alone_even_after_the_end(ada, bob, cy, game):
    ada.do("moves", game, target=1, rank="K")
    play([ada, bob, cy], game)
    route = f"/games/{game['id']}/moves"
    assert [who.get(route)["results"][0]["steps"][0]["cards"] for who in (ada, bob)] == [["AS"], None]
    deal = next(event["deal"] for event in bob.events(game) if event["deal"])
    assert [step["cards"] for step in deal] == [None, ["2S", "3C", "4C", "TD", "TH"], None]


def test_the_list_of_moves_is_the_log_oldest_first(ada, bob, cy, game):
    finished = play([ada, bob, cy], game)
    moves = bob.every(f"/games/{game['id']}/moves", limit=7)
    assert moves == [event["move"] for event in bob.events(game) if event["move"]]
    assert [move["number"] for move in moves] == list(range(1, finished["moves"] + 1))
    assert (moves[-1]["next_turn"], finished["turn"], finished["deadline"]) == (None, None, None)


@pytest.mark.parametrize("typed", ["T", " t ", "10", 10, "ten", "Tens"])
def test_a_rank_is_understood_however_it_is_typed(ada, game, typed):
    assert ada.do("moves", game, target="1", rank=typed, suit=None)["move"]["rank"] == "T"


@pytest.mark.parametrize("typed", ["H", "h", "hearts", "Heart", "♥", "♥️", "♡"])
def test_so_is_a_suit(ada, bob, cy, typed):
    game = seat_all([ada, bob, cy], deck=DECK, rules={"ask_for": "card"})
    assert ada.do("moves", game, target=1, rank="T", suit=typed)["move"]["steps"][0]["cards"] == ["TH"]


@pytest.mark.parametrize(
    ("ask_for", "body", "expected"),
    [
        ("rank", {"target": 1}, (400, "invalid_request")),
        ("rank", {"target": 1, "rank": "Joker"}, (400, "invalid_request")),
        ("rank", {"target": 0, "rank": "A", "number": 2}, (409, "stale_move")),
        ("rank", {"target": 0, "rank": "A"}, (422, "invalid_target")),
        ("rank", {"target": -1, "rank": "K"}, (422, "invalid_target")),
        ("rank", {"target": 10**30, "rank": "K"}, (422, "invalid_target")),
        ("rank", {"target": 2, "rank": "A", "suit": "H"}, (422, "must_ask_left")),
        ("card", {"target": 1, "rank": "A"}, (422, "suit_required")),
        ("rank", {"target": 1, "rank": "A", "suit": "H"}, (422, "suit_not_allowed")),
        ("rank", {"target": 1, "rank": "A"}, (422, "rank_not_held")),
        ("card", {"target": 1, "rank": "K", "suit": "C"}, (422, "card_held")),
    ],
)
def test_an_illegal_ask_gets_its_first_error_and_writes_nothing(ada, bob, cy, ask_for, body, expected):
    game = seat_all([ada, bob, cy], deck=DECK, rules={"ask_for": ask_for})
    before = every_row()
    assert refusal(ask(ada, game, **body)) == expected
    assert every_row() == before


def test_an_error_says_what_would_work(ada, game):
    problem = ask(ada, game, target=1, rank="Q").json()
    assert problem["detail"] == "You hold no Queens. You can ask for 2, T or K."
    assert (problem["type"], problem["errors"][0]["pointer"]) == ("/docs#rank_not_held", "/rank")


def test_who_and_when_come_before_what(api, ada, bob, cy):
    game, bad = ada.create(max_players=2), {"target": 9, "rank": "K"}
    assert refusal(ask(api.anyone, game)) == (401, "unauthenticated")
    assert refusal(ask(ada, {"id": "missing"})) == (400, "invalid_request")
    assert refusal(ask(cy, game, **bad, number=5)) == (403, "not_seated")
    assert refusal(ask(ada, game, **bad, number=5)) == (409, "stale_move")
    assert refusal(ask(ada, game, **bad)) == (409, "not_started")
    waiting = [ada, bob][1 - bob.do("join", game)["turn"]]
    assert refusal(ask(waiting, game, **bad)) == (409, "not_your_turn")
    ada.do("resign", game)
    assert refusal(ask(bob, game, **bad)) == (409, "game_over")


def test_a_retry_by_number_is_safe_even_after_the_end(ada, bob, cy, game):
    first = ask(ada, game, target=1, rank="K", number=1)
    finished = play([ada, bob, cy], game)
    again = ask(ada, game, target=1, rank="kings", number=1)
    assert (first.status_code, again.status_code) == (201, 200)
    assert (again.json()["move"], again.json()["game"]["seq"]) == (first.json()["move"], finished["seq"])
    assert refusal(ask(ada, game, target=1, rank="2", number=1)) == (409, "stale_move")
    assert refusal(ask(bob, game, target=1, rank="K", number=1)) == (409, "stale_move")
