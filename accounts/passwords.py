"""Changing a password, and resetting it by mail."""

import logging
import threading

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage
from django.db.models import Value
from django.db.models.functions import Lower

from accounts import limits, tokens
from accounts.models import Player
from accounts.services import lock_player
from gofish_api.api.problems import Problem

# Addresses are not verified, so several accounts may give one. A request must not flood it.
MAX_MAILS = 5

logger = logging.getLogger("gofish")


def change(address: str, player_id: str, token_digest: str, old_password: str, new_password: str) -> None:
    checked = Player.objects.get(id=player_id)
    if not checked.is_member:
        raise Problem("members_only", "A guest has no password. Register to get one.")
    wrong = Problem("bad_credentials", "The old password is wrong.", field="old_password")
    with limits.password_guess(address, checked.username_key or ""):
        if not checked.check_password(old_password):
            raise wrong
    hashed = make_password(new_password)
    with lock_player(player_id) as player:
        if player.password != checked.password:
            raise wrong
        _set_password(player, hashed, keep_token=token_digest)


def request_reset(address: str, email: str) -> None:
    limits.spend(limits.RESETS.on(address), limits.RESETS_FOR_EMAIL.on(email.lower()))
    members = Player.objects.alias(address=Lower("email")).filter(
        address=Lower(Value(email)), kind=Player.Kind.MEMBER, is_active=True
    )
    # In a thread, so that neither the answer nor its timing depends on the address or the mail server.
    threading.Thread(
        target=_mail, args=[list(members.order_by("created_at")[:MAX_MAILS])], daemon=True
    ).start()


def confirm_reset(token: str, new_password: str) -> None:
    player_id, _, proof = token.partition(".")
    _require_proof(Player.objects.filter(id=player_id, is_active=True).first(), proof)
    hashed = make_password(new_password)
    with lock_player(player_id) as player:
        _require_proof(player, proof)  # it covers the old password, so it works once
        _set_password(player, hashed)


def _require_proof(player: Player | None, proof: str) -> None:
    if not default_token_generator.check_token(player, proof):
        detail = "This reset token is wrong, used, or more than an hour old. Ask for a new one."
        raise Problem("invalid_request", detail, field="token")


def _set_password(player: Player, hashed: str, keep_token: str = "") -> None:
    player.password = hashed
    player.save(update_fields=["password"])
    tokens.end_all(player.id, but=keep_token)


def _mail(members: list[Player]) -> None:
    for member in members:
        token = f"{member.id}.{default_token_generator.make_token(member)}"
        how = "open this link" if settings.RESET_URL else "give your app this token"
        body = (
            f'Someone asked to reset the password of the Go Fish account "{member.username}".\n'
            f"If it was you, {how} within an hour:\n\n"
            f"{settings.RESET_URL.replace('{token}', token) or token}\n\n"
            "If it was not, do nothing, and your password stays as it is.\n"
        )
        try:
            EmailMessage("Reset your Go Fish password", body, to=[member.email]).send()
        except Exception:
            logger.exception("a reset mail for player %s was not sent: check EMAIL_URL", member.id)
