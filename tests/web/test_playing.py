import json
import re

from playwright.sync_api import expect

from tests.support.contract import ROOT
from tests.support.people import deck_dealing, play, seat_all
from tests.web import short_game
from tests.web.screen import asks, button, cards_shown, commentary, heading, link, wait_for_move

MARKUP = "<img src=x onerror=alert(1)>"
TWO_HANDS = ("2C 3C 4C 5C KC KD KH", "6C 7C 8C 9C TC JC KS")


def open_table(visit, game, person, **options):
    page = visit(f"/#/games/{game['id']}", person, **options)
    wait_for_move(page, game["moves"])
    return page


def test_two_browsers_play_to_the_end_and_one_reloads_midway(visit, ada, bob):
    game = seat_all([ada, bob], deck=short_game.DECK)
    pages = [open_table(visit, game, person) for person in (ada, bob)]

    for number, rank in enumerate(short_game.ASKS, 1):
        if number == 5:
            pages[1].reload()
        asks(pages[game["turn"]]).filter(has_text=rank).click()
        for page in pages:
            wait_for_move(page, number)
        game = bob.read(game)
        assert [cards_shown(pages[1], seat) for seat in (0, 1)] == [[], game["you"]["hand"]]

    expect(heading(pages[0], "You win!")).to_be_visible()
    expect(heading(pages[1], "Ada wins")).to_be_visible()
    for page in pages:
        expect(commentary(page)).to_contain_text([event["text"] for event in ada.events(game)])
        expect(commentary(page)).to_have_count(game["seq"])


def test_a_move_is_shown_step_by_step(visit, ada, bob):
    game = seat_all([ada, bob], deck=deck_dealing(*TWO_HANDS))
    page = open_table(visit, game, ada, motion="no-preference")
    page.evaluate("""() => {
        window.said = [];
        const table = document.querySelector(".table");
        const note = () => said.push(table.querySelector(".talk > :last-child").lastChild.textContent.trim());
        new MutationObserver(note).observe(table, { childList: true });
    }""")

    page.get_by_role("img", name="King of Hearts").click()
    wait_for_move(page, 1)

    assert page.evaluate("[...new Set(said)]") == [
        "Bob, got any Kings?",
        "Yes, here it is.",
        "takes 1 card.",
        "lays a book of Kings.",
    ]
    expect(page.get_by_role("group", name="Ada").get_by_role("img", name="Book of Kings")).to_be_visible()


def test_only_legal_asks_are_offered(visit, server):
    people = server.api.guests(3)
    deck = deck_dealing("2C 2D 2H KC KD", "3C 4C 5C 6C 7C", "8C 9C TC JC QC")
    page = open_table(visit, seat_all(people, deck=deck, rules={"ask_for": "card"}), people[0])

    expect(page.get_by_role("form", name="Your ask")).to_match_aria_snapshot("""
        - group "Ask":
          - radio "Guest 1" [checked]
        - group "for":
          - button "Ask for the Two of Spades"
          - button "Ask for the King of Hearts"
          - button "Ask for the King of Spades"
    """)
    expect(page.get_by_role("radio")).to_have_count(1)
    expect(asks(page)).to_have_count(3)
    expect(page.get_by_role("timer")).to_have_text("24 hours left")


def test_the_keyboard_alone_plays_and_resigns(visit, server):
    people = server.api.guests(3)
    deck = deck_dealing("2C 3C 4C TC KC", "5C 6C 7C 8C KD", "9C JC QC AC TD")
    game = seat_all(people, deck=deck, rules={"opening_ask": "anyone"})
    page = open_table(visit, game, people[0])

    for number, keys in enumerate([["k", "Enter"], ["Tab", "ArrowRight", "Enter", "1", "Enter"]], 1):
        expect(page.get_by_role("form", name="Your ask")).to_be_focused()
        for key in keys:
            page.keyboard.press(key)
        wait_for_move(page, number)
    moves = people[0].every(f"/games/{game['id']}/moves")
    assert [(move["target"], move["rank"]) for move in moves] == [(1, "K"), (2, "T")]

    expect(page.get_by_role("form", name="Your ask")).to_be_focused()
    for key in ["Shift+Tab", "Enter", "Tab", "Enter"]:
        page.keyboard.press(key)
    expect(commentary(page).filter(has_text="Guest 0 resigns")).to_be_visible()


def test_a_move_whose_answer_is_lost_is_played_once(visit, network, ada, bob):
    game = seat_all([ada, bob], deck=deck_dealing(*TWO_HANDS, stock="AS"))
    page = open_table(visit, game, ada, origin=network.url)

    network.cut_during_next_move()
    button(page, "Ask for Twos").click()
    expect(page.get_by_text("Connection lost")).to_be_visible()
    bob.events(game, after=game["seq"], wait=30)
    bob.do("moves", game, target=0, rank="6")
    network.restore()

    wait_for_move(page, 2)
    expect(page.get_by_text("Connection lost")).to_be_hidden()
    button(page, "Ask for Kings").click()
    wait_for_move(page, 3)
    assert [move["rank"] for move in ada.every(f"/games/{game['id']}/moves")] == ["2", "6", "K"]
    expect(commentary(page)).to_have_count(ada.read(game)["seq"])


def test_a_rematch_is_offered_and_accepted(visit, ada, bob):
    game = bob.do("resign", seat_all([ada, bob]))
    first, second = (open_table(visit, game, person) for person in (ada, bob))

    button(first, "Rematch").click()
    expect(first.get_by_role("list", name="Seats")).to_contain_text("invited")
    button(second, "Join the rematch").click()

    for page in (first, second):
        expect(button(page, "Resign")).to_be_visible()
        expect(page).to_have_url(re.compile(ada.read(game)["rematch"]))


def test_a_name_that_looks_like_markup_stays_text(visit, server, ada):
    people = [server.api.guest(MARKUP), ada]
    game = people[0].create(name=MARKUP, max_players=2)
    page = visit(f"/#/games/{game['id']}", people[0])

    def check(place):
        expect(place).to_contain_text(MARKUP)
        expect(page.locator("img:not(.brand img)")).to_have_count(0)

    check(page.get_by_role("list", name="Seats"))
    check(page.get_by_role("navigation"))
    ada.do("join", game)
    check(page.get_by_role("log"))
    check(page.get_by_role("group", name=MARKUP))
    play(people, game, moves=1)
    ada.do("resign", game)
    link(page, "Watch the replay").click()
    check(page.get_by_role("table"))
    link(page, "History").click()
    check(page.locator(".game-row"))


def test_the_benchmark_sends_the_move_that_the_web_client_sends(visit, ada, bob):
    page = open_table(visit, seat_all([ada, bob], deck=short_game.DECK), ada)
    with page.expect_request("**/moves") as sent:
        asks(page).first.click()
    fixed = json.loads((ROOT / "benchmarks" / "js" / "driver" / "browser-headers.json").read_text())
    added = ["Host", "Origin", "Referer", "Authorization", "Content-Type", "Content-Length"]
    assert set(sent.value.all_headers()) <= {name.lower() for name in [*fixed, *added]}
    assert set(sent.value.post_data_json) == {"target", "rank", "number"}
