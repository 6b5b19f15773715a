"""Measure how well the odds foretell the asks of random games, and what they cost analysis and the hard bot.

python benchmarks/analysis_quality.py
"""

from random import Random
from statistics import fmean, quantiles
from time import process_time

from rich.progress import track

from games.bots.analysis import analyse
from games.bots.arena import play_game
from games.bots.hard import hard
from games.bots.knowledge import Knowledge
from games.bots.levels import easy
from games.engine.table.asks import LegalAsks
from games.engine.table.rules import EVERY_RULE_SET, MAX_SEATS, MIN_SEATS, Rules
from games.engine.table.state import Ask

SEED = 0
THREE_PLAYER_GAMES = 1000
GAMES_A_RULE_SET = 10

# The chance that an ask was given, and whether it then hit.
Forecast = tuple[float, bool]


def forecasts(games: int, rng: Random) -> list[Forecast]:
    asks = []
    for number in range(games):
        game = play_game(Rules(), [easy] * 3, number % 3, rng)
        judged = analyse(Rules(), game.deal, game.moves).moves
        asks += [(j.chance, move.outcome == "given") for j, move in zip(judged, game.moves, strict=True)]
    return asks


def calibration_error(asks: list[Forecast]) -> float:
    """The gap between chance and hit rate within each tenth of chance, averaged over the asks."""
    tenths = [[chance - hit for chance, hit in asks if int(chance * 10) == tenth] for tenth in range(11)]
    return sum(abs(sum(errors)) for errors in tenths) / len(asks)


def brier_skill(asks: list[Forecast]) -> float:
    """0 for always guessing the overall hit rate, 1 for foretelling every ask."""
    hit_rate = fmean(hit for _, hit in asks)
    return 1 - fmean((chance - hit) ** 2 for chance, hit in asks) / (hit_rate * (1 - hit_rate))


def time_longest_game(rng: Random) -> tuple[int, float]:
    """Its moves, and the seconds that its analysis took. Random play at a full table runs longest."""
    played = (
        play_game(rules, [easy] * MAX_SEATS, 0, rng)
        for rules in track(EVERY_RULE_SET, "Looking for a long game")
        for _ in range(GAMES_A_RULE_SET)
    )
    game = max(played, key=lambda game: len(game.moves))
    start = process_time()
    analyse(game.tables[0].rules, game.deal, game.moves)
    return len(game.moves), process_time() - start


def time_hard_asks(rng: Random) -> list[float]:
    """The seconds that each took, in a game of every rule set at every size of table."""
    seconds = []

    def timed(knowledge: Knowledge, asks: LegalAsks, rng: Random) -> Ask:
        start = process_time()
        ask = hard(knowledge, asks, rng)
        seconds.append(process_time() - start)
        return ask

    for rules in EVERY_RULE_SET:
        for seats in range(MIN_SEATS, MAX_SEATS + 1):
            play_game(rules, [timed] * seats, 0, rng)
    return seconds


if __name__ == "__main__":
    asks = forecasts(THREE_PLAYER_GAMES, Random(SEED))
    sure = [hit for chance, hit in asks if chance == 1]
    print(f"{len(asks)} asks in {THREE_PLAYER_GAMES} games")
    print(f"calibration error {calibration_error(asks):.4f}")
    print(f"Brier skill       {brier_skill(asks):.3f}")
    print(f"sure asks missed  {sure.count(False)} of {len(sure)}")
    moves, seconds = time_longest_game(Random(SEED))
    print(f"longest game      {moves} moves, analysed in {seconds:.2f} s")
    ms = [1000 * seconds for seconds in time_hard_asks(Random(SEED))]
    slow = quantiles(ms, n=1000)[-1]
    print(f"hard bot's ask    mean {fmean(ms):.2f} ms, 99.9% under {slow:.2f} ms, slowest {max(ms):.2f} ms")
