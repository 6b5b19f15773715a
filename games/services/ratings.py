"""What a rated game does to its players' ratings."""

from collections import Counter, defaultdict
from datetime import date
from itertools import permutations

from openskill.models import PlackettLuce

from games.engine.match.events import Rating
from games.engine.match.play import resigned_seats
from games.engine.match.state import Match
from games.models import Participation, Standing

# Against farming: past this, two players' games on one UTC day no longer count between them.
MEETINGS_A_DAY = 3

_model = PlackettLuce()


def after(match: Match) -> tuple[Rating, ...]:
    """Call it with RESULTS_LOCK, and commit the result in the same transaction."""
    assert match.result
    assert match.finished_at
    players, resigned = match.people, resigned_seats(match)
    places = {
        player: 1 if seat in resigned else -match.result.scores[seat] for seat, player in enumerate(players)
    }
    newcomer = Standing(mu=_model.mu, sigma=_model.sigma, games=0)
    before = defaultdict(lambda: newcomer, Standing.objects.in_bulk(players))
    met = _meetings(players, match.finished_at.date())
    ratings = []
    for player in players:
        rivals = [other for other in players if other != player and met[player, other] < MEETINGS_A_DAY]
        if rivals:
            table = [player, *rivals]
            teams = [[_model.rating(before[each].mu, before[each].sigma)] for each in table]
            order = sorted(places[each] for each in table)
            (new,), *_ = _model.rate(teams, ranks=[order.index(places[each]) for each in table])
            ratings.append(Rating(player, new.mu, new.sigma, before[player].games + 1))
    return tuple(ratings)


def _meetings(players: list[str], day: date) -> Counter[tuple[str, ...]]:
    tables = defaultdict(list)
    for game_id, player in Participation.objects.filter(player__in=players, rated_on=day).values_list(
        "game", "player"
    ):
        tables[game_id].append(player)
    return Counter(pair for table in tables.values() for pair in permutations(table, 2))
