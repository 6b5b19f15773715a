"""Hears what other processes commit, and wakes this one's listeners."""

import asyncio

import psycopg
from django.db import connection

from games import store, wake
from games.models import Seat
from gofish_api.db.threads import DatabaseThreads

SQLITE_POLL_SECONDS = 0.25

_thread = DatabaseThreads("relay")


async def run() -> None:
    await (_listen() if connection.vendor == "postgresql" else _poll())


async def _listen() -> None:
    options = connection.get_connection_params()
    del options["cursor_factory"]
    with connection.wrap_database_errors:
        async with await psycopg.AsyncConnection.connect(**options, autocommit=True) as listener:
            await listener.execute(f"LISTEN {wake.CHANNEL}")
            wake.ring_all()  # for whatever happened while no one listened
            async for notification in listener.notifies():
                wake.hear(notification.payload)


async def _poll() -> None:
    position = await _thread.run(store.last_position)
    wake.ring_all()
    while True:
        await asyncio.sleep(SQLITE_POLL_SECONDS)
        position, grown = await _thread.run(_grown_since, position)
        for seq, topics in grown:
            wake.ring(topics, seq)


def _grown_since(position: int) -> tuple[int, list[tuple[int, list[str]]]]:
    appended = store.appended_since(position)
    if not appended:
        return position, []
    grown = {game: (seq, [game]) for _, game, seq in appended}
    for game, player in Seat.objects.filter(game__in=grown).values_list("game", "player"):
        grown[game][1].append(player)
    return appended[-1][0], list(grown.values())
