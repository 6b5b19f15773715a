"""Counts the public views made of games under way. Each adds a byte to a file that all workers share."""

import os
from pathlib import Path

from benchmarks.site import VIEWS_FILE
from games.api import presenters, schemas
from games.engine.match.state import Match
from games.selectors.names import Names


def count_public_views() -> None:
    make = presenters.public_game
    tally = (Path(os.environ["GOFISH_DATA_DIR"]) / VIEWS_FILE).open("ab", buffering=0)

    def counted(match: Match, names: Names) -> schemas.GameSchema:
        if match.moves:
            tally.write(b".")
        return make(match, names)

    presenters.public_game = counted
