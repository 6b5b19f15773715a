from random import Random

from games.bots.card_sets import OF_RANK, asked_for
from games.bots.knowledge import Knowledge
from games.bots.odds import Odds
from games.engine.table.asks import LegalAsks
from games.engine.table.state import Ask


def hard(knowledge: Knowledge, asks: LegalAsks, rng: Random) -> Ask:
    odds, hand = Odds(knowledge), knowledge.hands[knowledge.seat].seen

    def worth(ask: Ask) -> float:
        chance = odds.of(asked_for(ask.rank, ask.suit))[ask.target].chance
        return chance * (hand & OF_RANK[ask.rank]).bit_count()

    legal = list(asks)
    rng.shuffle(legal)
    return max(legal, key=worth)
