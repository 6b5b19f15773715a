"""Does whatever is due: bots' moves, turn clocks, stale lobbies, and clearing up.

Every process runs it. What is due is kept in the database, so a restart loses nothing.
"""

import asyncio
import logging
from contextlib import suppress
from datetime import datetime, timedelta
from typing import Any

from django.db.models import F
from django.utils import timezone

from accounts import limits, tokens
from games.live import pubsub
from games.models import Snapshot
from games.services import erasure, idempotency, play
from gofish_api.db.outage import OUTAGES
from gofish_api.db.threads import DatabaseThreads

GAMES_AT_ONCE = 50
CLAIMED_ELSEWHERE_SECONDS = 0.05
MAX_BACK_OFF_SECONDS = 600
CLEAR_UP_SECONDS = 60 * 60

logger = logging.getLogger("gofish")

_thread = DatabaseThreads(1, "scheduler")


async def run() -> None:
    nudged = asyncio.Event()
    with pubsub.subscribe([pubsub.TIMERS], lambda _: nudged.set()):
        while True:
            nudged.clear()
            pause = await _thread.run(run_due)
            with suppress(TimeoutError):
                async with asyncio.timeout(pause):
                    await nudged.wait()


async def keep_clearing_up() -> None:
    while True:
        await _thread.run(clear_up)
        await asyncio.sleep(CLEAR_UP_SECONDS)


def run_due() -> float:
    """Returns the seconds until it is worth calling again."""
    now = timezone.now()
    horizon = now + pubsub.TIMER_POLL
    soon = Snapshot.objects.filter(due_at__lte=horizon).order_by("due_at")
    timers: list[Any] = list(soon.values_list("game", "due_at", "failures")[:GAMES_AT_ONCE])
    done = [_run_or_back_off(game_id, failures) for game_id, due_at, failures in timers if due_at <= now]
    if done:
        return 0 if any(done) else CLAIMED_ELSEWHERE_SECONDS
    next_due: datetime = timers[0][1] if timers else horizon
    return (next_due - now).total_seconds()


def clear_up() -> None:
    tokens.clear_expired()
    limits.clear_expired()
    idempotency.clear_expired()
    erasure.clear_lost_guests()


def _run_or_back_off(game_id: str, failures: int) -> bool:
    try:
        return play.run_timer(game_id)
    except OUTAGES:
        raise
    except Exception:
        logger.exception("the timer of game %s failed, and backs off", game_id)
        retry_at = timezone.now() + timedelta(seconds=min(2**failures, MAX_BACK_OFF_SECONDS))
        Snapshot.objects.filter(game=game_id).update(due_at=retry_at, failures=F("failures") + 1)
        return True
