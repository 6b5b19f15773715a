import pytest

from games.bots.card_sets import OF_RANK, card_set
from games.bots.odds import Odds
from games.engine.table.cards import RANKS
from games.engine.table.rules import Rules
from tests.bots.playing import TABLES, random_game, scripted, views_of


def can_be_matched(cards, hidden):
    """Whether each true card can have a hidden card of its own that allows it."""
    owner = {}

    def place(card, tried):
        for index, allowed in enumerate(hidden):
            if allowed & card and index not in tried:
                tried.add(index)
                if index not in owner or place(owner[index], tried):
                    owner[index] = card
                    return True
        return False

    return len(cards) == len(hidden) and all(place(card, set()) for card in cards)


@pytest.mark.parametrize(("rules", "seats"), TABLES)
def test_knowledge_never_contradicts_the_table(rules, seats):
    game = random_game(rules, seats)
    for seat in range(seats):
        for view, table in zip(views_of(rules, game.deal, game.moves, seat), game.tables, strict=True):
            assert (view.moves, view.stock) == (table.moves, len(table.stock))
            assert view.hands[seat].seen == card_set(table.hands[seat])
            for hand, true_hand in zip(view.hands, table.hands, strict=True):
                assert not hand.seen & ~card_set(true_hand)
                unseen = [bit for card in true_hand if (bit := card_set((card,))) & ~hand.seen]
                assert can_be_matched(unseen, hand.hidden)


@pytest.mark.parametrize(("rules", "seats"), TABLES[::4])
def test_odds_fill_each_hand(rules, seats):
    game = random_game(rules, seats)
    view = views_of(rules, game.deal, game.moves, 0)[10]
    odds = Odds(view)
    expected = [sum(odds.of(OF_RANK[rank])[seat].cards for rank in RANKS) for seat in range(seats)]
    assert expected == pytest.approx([len(hand) for hand in game.tables[10].hands], abs=0.3)


def chances_of_kings(asks):
    hands = ["KC 2C 3C 4C 5C", "2D 6C 7C 8C 9C", "KD 6D 7D TC JC"]
    dealt, moves, _ = scripted(Rules(), hands, "QC QD QH QS", asks)
    return [prospect.chance for prospect in Odds(views_of(Rules(), dealt, moves, 0)[-1]).of(OF_RANK["K"])]


def test_go_fish_rules_a_rank_out_until_that_seat_draws():
    at_first = chances_of_kings("")[1]
    assert chances_of_kings("1:K")[1] == 0
    assert 0 < chances_of_kings("1:K 2:8")[1] < at_first / 3


def test_an_ask_proves_that_the_asker_holds_the_rank():
    assert chances_of_kings("1:3 2:8")[2] < 1
    assert chances_of_kings("1:3 2:8 1:K")[2] == 1
