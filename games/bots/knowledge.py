"""All that one seat remembers. It holds facts only, and assumes nothing of how others choose their asks."""

from dataclasses import dataclass

from games.bots.card_sets import EVERY_CARD, OF_RANK, CardSet, asked_for, card_set
from games.bots.hand import Hand
from games.engine.table.rules import Rules
from games.engine.table.sight import SeenMove, SeenStep


@dataclass(frozen=True, slots=True)
class Knowledge:
    rules: Rules
    seat: int
    moves: int
    hands: tuple[Hand, ...]
    # Cards this seat has never seen: those in the stock, and the hidden ones in other hands.
    unseen: CardSet
    # By seat, the whole ranks that it asked for and has not since given away or booked.
    claimed: tuple[CardSet, ...]

    @classmethod
    def at_deal(cls, rules: Rules, seat: int, deal: tuple[SeenStep, ...]) -> "Knowledge":
        seats = sum(step.kind == "deal" for step in deal)
        draft = _Draft([Hand()] * seats, EVERY_CARD, [0] * seats)
        for step in deal:
            draft.follow(step)
        return draft.frozen(rules, seat, moves=0)

    def after(self, move: SeenMove) -> "Knowledge":
        draft = _Draft(list(self.hands), self.unseen, list(self.claimed))
        draft.hear(move)
        return draft.frozen(self.rules, self.seat, self.moves + 1)

    @property
    def stock(self) -> int:
        return self.unseen.bit_count() - sum(len(hand.hidden) for hand in self.hands)


@dataclass(slots=True)
class _Draft:
    """Knowledge while the steps of one move are written into it."""

    hands: list[Hand]
    unseen: CardSet
    claimed: list[CardSet]

    def hear(self, move: SeenMove) -> None:
        hands, rank, wanted = self.hands, OF_RANK[move.rank], asked_for(move.rank, move.suit)
        if move.suit:
            hands[move.seat] = hands[move.seat].with_none_hidden(wanted)
        hands[move.seat] = hands[move.seat].holding(rank)
        self.claimed[move.seat] |= rank

        if move.outcome == "given":
            hands[move.target] = hands[move.target].after_losing(card_set(move.steps[0].cards or ()))
            self.claimed[move.target] &= ~rank
        hands[move.target] = hands[move.target].with_none_hidden(wanted)

        for step in move.steps:
            # Had a hidden draw been what was asked for, it would have been shown.
            self.follow(step, ruled_out=wanted if step.kind == "draw" else 0)

    def follow(self, step: SeenStep, ruled_out: CardSet = 0) -> None:
        hand, cards = self.hands[step.seat], card_set(step.cards or ())
        if step.cards is None:
            hand = Hand(hand.seen, hand.hidden + (self.unseen & ~ruled_out,) * step.count)
        elif step.kind == "book":
            hand = hand.after_losing(cards)
            self.claimed = [ranks & ~cards for ranks in self.claimed]
        else:
            hand = Hand(hand.seen | cards, hand.hidden)
        self.hands[step.seat] = hand

        if cards & self.unseen:
            self.unseen &= ~cards
            self.hands[:] = [hand.with_none_hidden(cards) for hand in self.hands]

    def frozen(self, rules: Rules, seat: int, moves: int) -> Knowledge:
        return Knowledge(rules, seat, moves, tuple(self.hands), self.unseen, tuple(self.claimed))
