from django.http import HttpResponse
from rest_framework.request import Request

from accounts.api.shapes import Player
from games.api import examples, presenters, queries, shapes
from games.api.base import IF_NONE_MATCH, NOT_MODIFIED, GameView
from games.selectors import lists, players
from gofish_api.http.paging import cut_page
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation


class PlayersView(GameView):
    tag = "players"


class Profile(PlayersView):
    @Operation("getPlayer", "Read a profile", {200: Answer("The player.", examples.PROFILE)}, "not_found")
    def get(self, request: Request, id: str) -> HttpResponse:
        """Bots have profiles too."""
        player = players.player_with(id)
        stats = presenters.shaped(players.stats_of(id), shapes.Stats)
        return answer(shapes.Profile(player.id, player.name, player.kind, stats))


class PlayerGames(PlayersView):
    @Operation(
        "listPlayerGames",
        "List a player's games",
        {200: Answer("A page of games.", examples.PUBLIC_GAMES, ["ETag"]), 304: NOT_MODIFIED},
        "not_found",
        query=queries.GamesQuery(),
        headers=[IF_NONE_MATCH],
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """The public ones, newest first."""
        return self.answer_games(lists.public_games_of(players.player_with(id).id, self.selection()))


class Leaderboard(PlayersView):
    @Operation(
        "getLeaderboard",
        "Read the leaderboard",
        {200: Answer("A page of standings.", examples.LEADERBOARD)},
        query=queries.LeaderboardQuery(),
    )
    def get(self, request: Request) -> HttpResponse:
        """Best first. Two players move each other's rating in three games a day at most, by UTC."""
        position, rating, player = self.query.get("cursor", (0, 0, None))
        best = players.best_players(self.query["limit"] + 1, (int(rating), player) if player else None)
        standings = [
            shapes.Standing(place, presenters.shaped(each.player, Player), each.rating, each.games)
            for place, each in enumerate(best, int(position) + 1)
        ]
        page, next_page = cut_page(request, standings, self.query["limit"], _place)
        return answer(shapes.StandingPage(list(page), next_page))


def _place(standing: shapes.Standing) -> str:
    return f"{standing.position} {standing.rating} {standing.player.id}"
