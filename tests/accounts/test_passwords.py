import email
import email.policy
import queue
import re
import socket
import threading
from datetime import timedelta

import pytest
from aiosmtpd.controller import Controller
from django.contrib.auth.tokens import default_token_generator

from tests.support.people import PASSWORD, Person, refusal
from tests.support.postgres import free_port
from tests.support.servers import eventually

NEW = "a shoal of staples"


class Mailbox(queue.Queue):
    async def handle_DATA(self, server, session, envelope):  # noqa: N802
        self.put(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"


@pytest.fixture
def mailbox(settings):
    mailbox = Mailbox()
    mailbox.port = settings.EMAIL_PORT = free_port()
    settings.EMAIL_HOST = "127.0.0.1"
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    smtp = Controller(mailbox, hostname="127.0.0.1", port=mailbox.port)
    smtp.start()
    yield mailbox
    smtp.stop()


def mailed_token(api, mailbox, address="ada@example.com"):
    assert api.anyone.send("POST", "/auth/password-reset", {"email": address}).status_code == 202
    return re.search(r"^[0-9a-f]+\.\S+", mailbox.get(timeout=30).get_content(), re.MULTILINE)[0]


def confirm(api, token):
    return api.anyone.send("POST", "/auth/password-reset/confirm", {"token": token, "new_password": NEW})


def test_changing_a_password_ends_the_other_tokens(api):
    phone = api.member("ada")
    laptop = Person(api.client, api.anyone.post("/auth/login", username="ada", password=PASSWORD))
    wrong = phone.send("POST", "/auth/password", {"old_password": "wrong", "new_password": NEW})
    assert refusal(wrong) == (401, "bad_credentials")
    phone.post("/auth/password", old_password=PASSWORD, new_password=NEW)
    assert [each.send("GET", "/me").status_code for each in (phone, laptop)] == [200, 401]
    assert api.anyone.post("/auth/login", username="ada", password=NEW)["player"]["id"] == phone.id


def test_a_guest_has_no_password_to_change(ada):
    answer = ada.send("POST", "/auth/password", {"old_password": "x", "new_password": NEW})
    assert refusal(answer) == (403, "members_only")


def test_a_reset_token_works_once_and_ends_every_token(api, mailbox):
    ada = api.member("ada", email="ada@example.com")
    token = mailed_token(api, mailbox, " ADA@Example.com ")
    assert confirm(api, token).status_code == 204
    assert ada.send("GET", "/me").status_code == 401
    assert api.anyone.post("/auth/login", username="ada", password=NEW)["player"]["id"] == ada.id
    assert refusal(confirm(api, token)) == (400, "invalid_request")


@pytest.mark.parametrize(("minutes", "status"), [(59, 204), (61, 400)])
def test_a_reset_token_works_for_an_hour(api, mailbox, monkeypatch, minutes, status):
    api.member("ada", email="ada@example.com")
    token = mailed_token(api, mailbox)
    later = default_token_generator._now() + timedelta(minutes=minutes)
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert confirm(api, token).status_code == status


@pytest.mark.parametrize("token", ["x", "a.b-c", "."])
def test_a_made_up_reset_token_is_refused(api, token):
    assert refusal(confirm(api, token)) == (400, "invalid_request")


def test_no_answer_tells_whether_an_address_is_known(api, mailbox):
    api.member("ada", email="ada@example.com")
    addresses = ["nobody@example.com", "ada@example.com"]
    answers = [api.anyone.send("POST", "/auth/password-reset", {"email": each}) for each in addresses]
    assert {(answer.status_code, answer.content) for answer in answers} == {(202, b"")}
    assert mailbox.get(timeout=30)["To"] == "ada@example.com"


def test_a_server_mails_the_configured_link_whatever_the_host_header(site, mailbox):
    api = site.serve(
        EMAIL_URL=f"smtp://127.0.0.1:{mailbox.port}", GOFISH_RESET_URL="https://fish.example/#/reset/{token}"
    ).api
    api.member("ada", email="ada@example.com")
    api.anyone.send(
        "POST", "/auth/password-reset", {"email": "ada@example.com"}, headers={"Host": "evil.example"}
    )
    text = mailbox.get(timeout=30).get_content()
    assert "evil" not in text
    assert confirm(api, re.search(r"https://fish.example/#/reset/(\S+)", text)[1]).status_code == 204


def test_a_mail_server_that_is_down_is_logged_and_no_error(api, mailbox, settings, caplog):
    api.member("ada", email="ada@example.com")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        settings.EMAIL_PORT = deaf.getsockname()[1]
        assert (
            api.anyone.send("POST", "/auth/password-reset", {"email": "ada@example.com"}).status_code == 202
        )
        eventually(lambda: "check EMAIL_URL" in caplog.text)


def test_a_reset_lifts_the_accounts_sign_in_lock(api, mailbox):
    api.member("ada", email="ada@example.com")
    guesses = [
        api.anyone.send("POST", "/auth/login", {"username": "ada", "password": NEW}) for _ in range(11)
    ]
    assert guesses[-1].status_code == 429
    confirm(api, mailed_token(api, mailbox))
    assert api.anyone.post("/auth/login", username="ada", password=NEW)


def test_a_changed_email_is_announced_to_the_old_address_within_the_limit(api, mailbox):
    ada = api.member("ada", email="ada@example.com")
    mailed_token(api, mailbox)
    ada.send("PATCH", "/me", {"email": "ADA@example.com", "name": "Ada"})  # the same address
    for _ in range(3):
        for address in ("", "ada@example.com"):
            assert ada.send("PATCH", "/me", {"email": address}).json()["email"] == (address or None)
    eventually(lambda: not [thread for thread in threading.enumerate() if "(_send)" in thread.name])
    mails = [mailbox.get_nowait() for _ in range(mailbox.qsize())]
    assert [(mail["To"].lower(), "was changed" in mail["Subject"]) for mail in mails] == [
        ("ada@example.com", True)
    ] * 2
