"""Shares the request threads fairly.

A request passes through several lanes in turn. Each lets a few requests through at once, first come first
served, and the rest wait on the event loop. So no caller, game or slow route can occupy every thread.
"""

import asyncio
import re
from collections.abc import Hashable, Mapping
from contextlib import ExitStack
from dataclasses import dataclass
from typing import Any

from gofish_api.api.addresses import limited_address

REQUEST_THREADS = 4
MAX_WAITING = 5000

# Hashing a password takes some 30 ms, and a long game's replay or analysis far more.
_SLOW = {
    "hashing": re.compile(r"/api/v1/auth/(login|register|password)|/admin/(login|password)"),
    "history": re.compile(r"/api/v1/games/[^/]+/(analysis|replay)"),
}
_OF_A_GAME = re.compile(r"/api/v1/games/[0-9a-f]{24}")


def lanes_of(environ: Mapping[str, Any]) -> dict[Hashable, int]:
    """Returns each lane's name and width, in the order in which they are entered."""
    path, address = environ["PATH_INFO"], limited_address(environ)
    caller = (environ.get("HTTP_AUTHORIZATION", "").split() or [address])[-1]
    writes = environ["REQUEST_METHOD"] not in ("GET", "HEAD", "OPTIONS")
    lanes: dict[Hashable, int] = {}
    # A caller queues behind their own requests first, and so has one at most in a lane that others need.
    if slow := next((name for name, route in _SLOW.items() if route.match(path)), None):
        lanes = {(address, slow): 1, ("caller", caller): 2, slow: 1}
    elif writes and (game := _OF_A_GAME.match(path)):
        lanes = {(caller, game[0]): 1, ("caller", caller): 2, game[0]: 1}
    else:
        lanes = {("caller", caller): 2}
    if writes:
        lanes["writes"] = REQUEST_THREADS - 1
    return lanes | {("address", address): REQUEST_THREADS, "threads": REQUEST_THREADS}


class QueueFull(Exception):
    pass


@dataclass(slots=True)
class _Lane:
    room: asyncio.Semaphore
    requests: int = 0


class Lanes:
    def __init__(self) -> None:
        self._lanes: dict[Hashable, _Lane] = {}
        self._waiting = 0

    async def enter(self, widths: Mapping[Hashable, int], *, bounded: bool) -> ExitStack:
        """Waits for a place in every lane. Close the result to give them up."""
        with ExitStack() as places:
            for name, width in widths.items():
                lane = self._lanes.get(name)
                if lane is None:
                    lane = self._lanes[name] = _Lane(asyncio.Semaphore(width))
                elif bounded and (self._waiting >= MAX_WAITING or lane.requests >= MAX_WAITING // 2):
                    raise QueueFull
                lane.requests += 1
                places.callback(self._leave, name)
                self._waiting += 1
                try:
                    await lane.room.acquire()
                finally:
                    self._waiting -= 1
                places.callback(lane.room.release)
            return places.pop_all()

    def _leave(self, name: Hashable) -> None:
        self._lanes[name].requests -= 1
        if not self._lanes[name].requests:
            del self._lanes[name]
