from django.urls import path

from games.api import feed, lobby, me, moves, players, replay

urlpatterns = [
    path("games/<id>/moves", moves.Moves.as_view()),  # routes are tried in order
    path("games", lobby.Games.as_view()),
    path("games/quick-match", lobby.QuickMatch.as_view()),
    path("games/<id>", lobby.Game.as_view()),
    path("games/<id>/resign", moves.Resign.as_view()),
    path("invites/<code>", lobby.Invite.as_view()),
    path("games/<id>/join", lobby.Join.as_view()),
    path("games/<id>/bots", lobby.Bots.as_view()),
    path("games/<id>/players/<player_id>", lobby.SeatedPlayer.as_view()),
    path("games/<id>/start", lobby.Start.as_view()),
    path("games/<id>/rematch", lobby.Rematch.as_view()),
    path("games/<id>/events", feed.Events.as_view()),
    path("games/<id>/stream", feed.EventStream.as_view()),
    path("games/<id>/ticket", feed.Ticket.as_view()),
    path("me", me.Account.as_view()),
    path("me/games", me.MyGames.as_view()),
    path("games/<id>/replay", replay.Replay.as_view()),
    path("games/<id>/replay/<int:number>", replay.Frame.as_view()),
    path("games/<id>/analysis", replay.Analysis.as_view()),
    path("players/<id>", players.Profile.as_view()),
    path("players/<id>/games", players.PlayerGames.as_view()),
    path("leaderboard", players.Leaderboard.as_view()),
]
