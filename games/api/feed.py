import asyncio
import re
from functools import partial

from django.http import HttpResponse
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from games.api import examples, queries, shapes, tickets
from games.api.base import IDEMPOTENCY_KEY, LOOKING, POSTING, GameView
from games.api.listeners import audience, is_closed
from games.api.news import Listener, News, news_in
from games.engine.match.sight import Viewer
from games.selectors import logs
from games.services.deciding import Outcome
from gofish_api.http.holding import AskAgain, LongPoll, Stream, Write
from gofish_api.http.problems import Problem
from gofish_api.http.shapes import answer
from gofish_api.http.views import Answer, Operation

_PING = b"event: ping\ndata: {}\n\n"
# Some browsers and proxies show no sign of life until the body begins.
_NOTHING_YET = b": listening\n\n"


class FeedView(GameView):
    tag = "following"


class Events(FeedView):
    @Operation(
        "getEvents",
        "Read a game's events",
        {200: Answer("The events, which may be none, and the game as it is now.", examples.UPDATE)},
        LOOKING,
        query=queries.EventsQuery(),
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """With `wait` it is a long poll: call it in a loop, with the last Game's `seq` as `after`. Cards that
        were hidden from you stay hidden here after the end."""
        viewer, caller, after = self.viewer, self.caller_if_any, self.query["after"]
        log = logs.log_of(id, viewer, after)
        response = HttpResponse(news_in(log, viewer.eyes(log.match)).body, content_type="application/json")
        if log.records or not self.query["wait"]:
            return response
        listener = Listener(id, viewer, caller.token if caller else None, after, finished_at=None)
        return LongPoll(response, partial(_first_news, listener, self.query["wait"]))


class EventStream(FeedView):
    @Operation(
        "streamEvents",
        "Stream a game's events",
        {
            200: Answer("Server-sent events. Each unnamed message is an Update.", examples.STREAM),
            204: Answer("The game ended over 5 minutes ago, and you have seen everything."),
        },
        LOOKING,
        query=queries.StreamQuery(),
        headers=[OpenApiParameter("Last-Event-ID", str, "header", description="Used instead of `after`.")],
    )
    def get(self, request: Request, id: str) -> HttpResponse:
        """A message's `id` is its Game's `seq`, so `EventSource` resumes by itself. A `ping` event comes
        every 15 s. The stream ends 5 minutes after the game, when your token is ended, or when you are
        removed from a private game. "Try it out" cannot show a stream: use `/events`."""
        viewer, caller, after = self.viewer, self.caller_if_any, self._resume_from()
        if "ticket" in self.query:
            caller, code = tickets.redeem(id, self.query["ticket"])
            viewer = Viewer(caller.player, code or viewer.code)
        log = logs.log_of(id, viewer, after)
        match = log.match
        if is_closed(match.finished_at) and not log.records:
            return answer(status=204)
        opening = _message(news_in(log, viewer.eyes(match))) if log.records else _NOTHING_YET
        listener = Listener(
            id, viewer, caller.token if caller else None, max(after, match.seq), match.finished_at
        )
        return Stream(opening, partial(_pass_on_news, listener))

    def _resume_from(self) -> int:
        last = self.request._request.META.get("HTTP_LAST_EVENT_ID", "").strip()
        if last and not re.fullmatch("[0-9]{1,9}", last):
            raise Problem("invalid_request", "Last-Event-ID must be a message's id.", field="Last-Event-ID")
        return int(last or self.query["after"])


class Ticket(FeedView):
    @Operation(
        "createTicket",
        "Get a ticket for the stream",
        {200: Answer("For `stream?ticket=`.", examples.TICKET)},
        POSTING,
        query=queries.GameQuery(),
        headers=[IDEMPOTENCY_KEY],
        needs_token=True,
    )
    def post(self, request: Request, id: str) -> HttpResponse:
        """`EventSource` sends no headers, and a token does not belong in a URL. A ticket reads this one
        game's stream and nothing else, and ends with your token."""
        match = self.once(lambda: Outcome(logs.match_of(id, self.viewer))).match
        code = self.code if self.viewer.knows_code(match) else None
        return answer(shapes.Ticket(tickets.issue(id, self.caller, code)))


def _message(news: News) -> bytes:
    return b"id: %d\ndata: %s\n\n" % (news.seq, news.body)


async def _pass_on_news(listener: Listener, write: Write) -> None:
    if is_closed(listener.finished_at):
        return
    with audience.seating(listener):
        while (item := await listener.inbox.get()) != "end":
            await write(_message(item) if isinstance(item, News) else _PING)


async def _first_news(listener: Listener, seconds: float, ask_again: AskAgain) -> HttpResponse | bytes | None:
    try:
        with audience.seating(listener):
            async with asyncio.timeout(seconds):
                while (item := await listener.inbox.get()) == "ping":
                    pass
    except TimeoutError:
        return None
    return item.body if isinstance(item, News) else await ask_again()
