import gc
import os
from typing import Any

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

from gofish_api.server.waiting import Receive

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "gofish_api.settings")
django_application = get_wsgi_application()

# These need Django to be set up.
from games import relay, scheduler  # noqa: E402
from games.api.listeners import audience  # noqa: E402
from gofish_api.server.bridge import Bridge, Send  # noqa: E402
from gofish_api.server.lifespan import run_jobs  # noqa: E402

bridge = Bridge(django_application)

# The first request should not pay for the imports, nor every collection for looking through them.
get_resolver().check()
gc.freeze()
gc.set_threshold(20_000)


async def application(scope: dict[str, Any], receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await run_jobs(
            [*relay.jobs(), audience.deliver, audience.ping, scheduler.run, scheduler.keep_clearing_up],
            receive,
            send,
        )
    else:
        await bridge(scope, receive, send)
