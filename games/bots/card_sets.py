"""A set of cards as the bits of one integer: bots intersect thousands of them a game."""

from games.engine.table.cards import DECK, RANKS, Cards, Rank, Suit, book_of

CardSet = int

_BIT = {card: 1 << position for position, card in enumerate(DECK)}


def card_set(cards: Cards) -> CardSet:
    return sum(map(_BIT.__getitem__, cards))


EVERY_CARD = card_set(DECK)
OF_RANK = {rank: card_set(book_of(rank)) for rank in RANKS}


def asked_for(rank: Rank, suit: Suit | None) -> CardSet:
    return OF_RANK[rank] if suit is None else _BIT[rank + suit]
