from typing import Any

from games.eventstore import integrity
from games.management.commands._integrity import IntegrityCommand


class Command(IntegrityCommand):
    help = "Decide every stored game again, and check the projections against the logs. Changes nothing."

    def handle(self, *args: Any, verbosity: int, **options: Any) -> None:
        games = self.follow(integrity.verify(), "Verifying", verbosity)
        self.stdout.write(f"Games verified: {games}. No faults.")
