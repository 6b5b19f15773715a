import logging
from collections.abc import Iterator
from contextlib import contextmanager

from gofish_api.db.outage import OUTAGES

logger = logging.getLogger("gofish")


@contextmanager
def passing_over_damage(game_id: str) -> Iterator[None]:
    """For one game's part in work on many. If it fails, that is logged, and the others go on."""
    try:
        yield
    except OUTAGES:
        raise
    except Exception:
        logger.exception("game %s is passed over. Run `gofish verify`.", game_id)
