"""The refusals that many commands share."""

from games.engine.match.state import UNFINISHED, Match
from games.engine.table.refusal import Refusal


def require_seat(match: Match, player: str) -> int:
    seat = match.seat_of(player)
    if seat is None:
        raise Refusal("not_seated", "You have no seat in this game.")
    return seat


def require_host(match: Match, player: str) -> None:
    require_seat(match, player)
    if player != match.host:
        raise Refusal("not_host", "Only the host of this game can do that.")


def require_unfinished(match: Match) -> None:
    if match.status not in UNFINISHED:
        raise Refusal("game_over", f"This game is {match.status}.")


def require_waiting(match: Match) -> None:
    require_unfinished(match)
    if match.status != "waiting":
        raise Refusal("already_started", "This game has started, and its seats are fixed.")


def require_playing(match: Match) -> None:
    require_unfinished(match)
    if match.status != "playing":
        raise Refusal("not_started", "This game is still waiting for players.")


def require_finished(match: Match) -> None:
    if match.status != "finished":
        raise Refusal("not_finished", f"This game is {match.status}, not finished.")
