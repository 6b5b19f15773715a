"""Text that stands for a value in something stored: a request's digest, a bot's seed, a kind of quick game.

It must be the same in every release. So a field that was added after the first release counts only when it
differs from its default.
"""

import hashlib
from collections.abc import Mapping
from typing import Any

from games.bots.knowledge import Knowledge
from games.engine.match.setup import Settings
from games.engine.table.rules import Rules

# Never add to these.
_FIRST_FIELDS = {
    Rules: "scoring turn_passes ending ask_for opening_ask",
    Settings: "visibility rules max_players turn_seconds bot_seconds rated stacked quick",
}


def of_request(path: str, body: Mapping[str, Any]) -> str:
    """`body` is validated data, so a field that is added to a request must have no default."""
    fields = ", ".join(f"{name!r}: {_text(value)}" for name, value in body.items())
    return f"{path} {{{fields}}}"


def of_knowledge(known: Knowledge) -> str:
    hands = ", ".join(f"Hand(seen={hand.seen}, hidden={hand.hidden})" for hand in known.hands)
    return (
        f"Knowledge(rules={_text(known.rules)}, seat={known.seat}, moves={known.moves}, hands=({hands}), "
        f"unseen={known.unseen}, claimed={known.claimed})"
    )


def of_quick_game(settings: Settings) -> str:
    first, later = _fields(settings.rules)
    # A digest, so that any number of later options fits the column.
    digest = [hashlib.sha256(repr(later).encode()).hexdigest()[:12]] if later else []
    return " ".join(map(str, [settings.max_players, settings.rated, *first.values(), *digest]))


def _text(value: object) -> str:
    if not isinstance(value, Rules | Settings):
        return repr(value)
    first, later = _fields(value)
    fields = ", ".join(f"{name}={_text(each)}" for name, each in (first | later).items())
    return f"{type(value).__name__}({fields})"


def _fields(value: Rules | Settings) -> tuple[dict[str, Any], dict[str, Any]]:
    """The first release's fields, and the later ones that are not at their defaults."""
    first = {name: getattr(value, name) for name in _FIRST_FIELDS[type(value)].split()}
    default, added = type(value)(), sorted(set(value.__struct_fields__) - first.keys())
    later = {name: getattr(value, name) for name in added if getattr(value, name) != getattr(default, name)}
    return first, later
