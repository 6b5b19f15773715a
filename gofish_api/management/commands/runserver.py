import os
from argparse import ArgumentParser
from typing import Any

from django.core.management import CommandError

from gofish_api.logs import SHOW_MESSAGES_VARIABLE
from gofish_api.management.commands import serve
from gofish_api.server import launch


class Command(serve.Command):
    help = "The same server as `serve`, restarted when the code changes, with errors' messages in its log."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("addrport", nargs="?", default="8000", help="a port, or address:port")
        parser.add_argument("--noreload", action="store_true", help="do not watch the code")

    def handle(self, *args: Any, **options: Any) -> None:
        host, _, port = options["addrport"].rpartition(":")
        if not port.isdecimal():
            raise CommandError(f"{options['addrport']!r} is not a port, or address:port.")
        self.check()
        os.environ[SHOW_MESSAGES_VARIABLE] = "1"
        launch.serve(host.strip("[]") or "127.0.0.1", int(port), 1, self.say, reload=not options["noreload"])
