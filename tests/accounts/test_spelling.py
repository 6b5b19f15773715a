import sys
from functools import partial

import pytest

from accounts.spelling import plain_username
from tests.support.database import at_once
from tests.support.people import PASSWORD, refusal


def log_in(api, username, password=PASSWORD):
    return api.anyone.send("POST", "/auth/login", {"username": username, "password": password})


@pytest.mark.parametrize(
    "spellings",
    [
        ["O’Dell", "O'Dell", "o´dell", "OʼDELL"],
        ["Anne–Marie", "anne-marie"],
        ["Işık", "IŞIK", "ışık"],
        ["İpek", "ipek", "İPEK", "IPEK"],
        ["Οδυσσέας", "ΟΔΥΣΣΕΑΣ", "οδυσσεασ"],
        ["Μάιος", "ΜΑΪΟΣ"],
        ["Ìr", "i\u0307\u0300r"],
        ["Į\u0301", "į\u0307\u0301"],
        ["Արև", "ԱՐԵՎ", "ԱՐԵՒ"],
        ["Straße", "STRASSE", "STRAẞE"],
        ["Ștefan", "Ştefan"],
        ["علی۱۲", "علي12"],
        ["fish❤\ufe0f", "fish❤"],
    ],
    ids=lambda spellings: spellings[0],
)
def test_a_username_is_one_however_it_is_typed(api, spellings):
    member = api.member(spellings[0])
    for other in spellings[1:]:
        assert log_in(api, other).json()["player"] == member.get("/me")
        taken = api.anyone.send("POST", "/auth/register", {"username": other, "password": PASSWORD})
        assert refusal(taken) == (409, "username_taken")


def test_every_letter_is_one_with_its_other_cases():
    letters = [char for char in map(chr, range(sys.maxunicode)) if char.swapcase() != char]
    assert [
        char
        for char in letters
        if len({plain_username(f"x{each}") for each in (char, char.upper(), char.lower(), char.title())}) > 1
    ] == []


def test_names_that_differ_stay_apart():
    names = ["Zoe", "Zoë", "ODell", "O'Dell", "й", "и", "か", "が"]
    assert len(set(map(plain_username, names))) == len(names)


def test_two_spellings_registered_together_make_one_account(api):
    bodies = [{"username": name, "password": PASSWORD} for name in ("O’Dell", "O'Dell", "O`Dell")]
    answers = at_once(*[partial(api.anyone.send, "POST", "/auth/register", body) for body in bodies])
    assert sorted(answer.status_code for answer in answers) == [201, 409, 409]


@pytest.mark.parametrize(
    "spellings",
    [
        ("caf\u00e9 au lait 7", "cafe\u0301 au lait 7"),
        ('it\'s "fish"--ok...', "it’s “fish”—ok…"),
        ("go fish 123", "ｇｏ\u00a0ｆｉｓｈ\u3000１２３"),
    ],
)
def test_so_is_a_password_but_its_case_matters(api, spellings):
    first, second = spellings
    member = api.member("ada")
    for old, new, typed in ((PASSWORD, first, second), (second, second, first)):
        member.post("/auth/password", old_password=old, new_password=new)
        assert [log_in(api, "ada", each).status_code for each in (typed, typed.upper())] == [200, 401]


def test_other_spellings_give_no_more_guesses(api):
    api.member("O'Dell")
    guesses = [log_in(api, name, "wrong").status_code for name in ["O'Dell", "O’Dell"] * 6]
    assert guesses == [401] * 10 + [429] * 2
