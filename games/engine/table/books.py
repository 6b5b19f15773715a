from games.engine.table.cards import SUITS
from games.engine.table.state import Step, Table


def books_to_lay(table: Table, seat: int) -> list[Step]:
    hand = table.hands[seat]
    # A hand is sorted, so a book is a run of four that starts and ends in one rank.
    return [
        Step("book", seat, hand[start : start + len(SUITS)], table.rules.points_for(first[0]))
        for start, (first, fourth) in enumerate(zip(hand, hand[len(SUITS) - 1 :], strict=False))
        if first[0] == fourth[0]
    ]
