"""A card is two characters, rank then suit: `KH`, `TS`."""

from collections.abc import Iterable

Rank = str
Suit = str
Card = str
Cards = tuple[Card, ...]

RANK_NAMES = {
    "2": "Two", "3": "Three", "4": "Four", "5": "Five", "6": "Six", "7": "Seven", "8": "Eight",
    "9": "Nine", "T": "Ten", "J": "Jack", "Q": "Queen", "K": "King", "A": "Ace",
}  # fmt: skip
SUIT_NAMES = {"C": "Clubs", "D": "Diamonds", "H": "Hearts", "S": "Spades"}
SUIT_SYMBOLS = {"C": "♣", "D": "♦", "H": "♥", "S": "♠"}

RANKS = tuple(RANK_NAMES)
SUITS = tuple(SUIT_NAMES)
DECK: Cards = tuple(rank + suit for rank in RANKS for suit in SUITS)

_POSITION = {card: position for position, card in enumerate(DECK)}


def in_order(cards: Iterable[Card]) -> Cards:
    """By rank, then suit, so that the order tells nothing of when a card arrived."""
    return tuple(sorted(cards, key=_POSITION.__getitem__))


def ranks_in(cards: Cards) -> tuple[Rank, ...]:
    return tuple(dict.fromkeys(card[0] for card in cards))


def book_of(rank: Rank) -> Cards:
    return tuple(rank + suit for suit in SUITS)


def plural(rank: Rank) -> str:
    return "Sixes" if rank == "6" else f"{RANK_NAMES[rank]}s"


def card_name(card: Card) -> str:
    return f"the {RANK_NAMES[card[0]]} of {SUIT_NAMES[card[1]]}"
