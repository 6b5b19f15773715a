from datetime import datetime

from games.engine.match.events import Event, Record
from games.engine.match.evolve import evolve
from games.engine.match.state import Match


class Decision:
    """The events that one command has led to so far, and the match they leave."""

    def __init__(self, match: Match, now: datetime, *records: Record) -> None:
        self.match = match
        self.now = now
        self.records = list(records)

    def record(self, event: Event) -> None:
        record = Record(self.match.id, self.match.seq + 1, self.now, event)
        self.records.append(record)
        self.match = evolve(self.match, record)
