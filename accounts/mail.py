"""The mails that the server sends."""

import logging
import threading
from collections.abc import Sequence

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.mail import EmailMessage

from accounts.models import Player

logger = logging.getLogger("gofish")


def reset(member: Player) -> EmailMessage:
    token = f"{member.id}.{default_token_generator.make_token(member)}"
    how = "open this link" if settings.RESET_URL else "give your app this token"
    body = (
        f'Someone asked to reset the password of the Go Fish account "{member.username}".\n'
        f"If it was you, {how} within an hour:\n\n"
        f"{settings.RESET_URL.replace('{token}', token) or token}\n\n"
        "If it was not, do nothing, and your password stays as it is.\n"
    )
    return EmailMessage("Reset your Go Fish password", body, to=[member.email])


def email_changed(player: Player, old_email: str) -> EmailMessage:
    account = f'the Go Fish account "{player.username}"' if player.username else "a Go Fish guest account"
    body = (
        f"This is no longer the email address of {account}, so password resets will not come here.\n\n"
        "If you did not change it, sign in, change your password, and set the address again.\n"
    )
    return EmailMessage("Your Go Fish email address was changed", body, to=[old_email])


def send(mails: Sequence[EmailMessage]) -> None:
    """On a thread, so that neither the answer nor its timing depends on the address or the mail server."""
    threading.Thread(target=_send, args=[mails], daemon=True).start()


def _send(mails: Sequence[EmailMessage]) -> None:
    for mail in mails:
        try:
            mail.send()
        except Exception:
            logger.exception("a mail (%s) was not sent: check EMAIL_URL", mail.subject)
