"""Idempotency keys: a request that is sent twice is carried out once."""

import hashlib
from collections.abc import Callable
from datetime import timedelta

from django.utils import timezone

from accounts.services import holding
from games.engine.match.sight import Viewer
from games.models import Receipt
from games.selectors.logs import log_of, moves_in
from games.services.deciding import Outcome
from gofish_api.http.problems import Problem

KEPT_FOR = timedelta(days=30)


def once(player: str, code: str | None, key: str, request: str, act: Callable[[], Outcome]) -> Outcome:
    """`request` is any text that is the same for a retry, and differs for another request."""
    key, request = _digest(player, key), _digest(player, request)
    with holding(player):
        receipt = Receipt.objects.filter(key=key).first()
        if receipt is None:
            outcome = act()
            Receipt.objects.create(
                key=key,
                player_id=player,
                request=request,
                game=outcome.match.id,
                move=outcome.move.number if outcome.move else None,
                repeated=outcome.repeated,
                created_at=timezone.now(),
            )
            return outcome
    if receipt.request != request:
        raise Problem("idempotency_mismatch", "You have used this Idempotency-Key for a different request.")
    log = log_of(receipt.game, Viewer(player, code))
    return Outcome(
        log.match, moves_in(log)[receipt.move - 1].move if receipt.move else None, receipt.repeated
    )


def clear_expired() -> None:
    Receipt.objects.filter(created_at__lt=timezone.now() - KEPT_FOR).delete()


def _digest(player: str, text: str) -> str:
    return hashlib.sha256(f"{player} {text}".encode()).hexdigest()
