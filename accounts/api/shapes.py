from typing import Annotated, Literal, Self, cast

from accounts import models
from gofish_api.http.shapes import Shape, doc

Kind = Literal["guest", "member", "bot", "deleted"]


class Player(Shape, frozen=True):
    """A person or a bot."""

    id: str
    name: Annotated[str, doc("As its owner typed it. Show it as text, never as HTML.")]
    kind: Kind


class Me(Player, frozen=True):
    """A player, with what only they may see."""

    username: str | None
    email: str | None

    @classmethod
    def of(cls, player: models.Player) -> Self:
        return cls(player.id, player.name, cast(Kind, player.kind), player.username, player.email or None)


class Session(Shape, frozen=True):
    """A signed-in device."""

    token: Annotated[str, doc("For `Authorization: Bearer`. It is shown once, and lasts a year when idle.")]
    player: Me


EXAMPLE_GUEST = Me("5d41402abc4b2a76b971", "Ada", "guest", None, None)
EXAMPLE_MEMBER = Me(EXAMPLE_GUEST.id, "Ada", "member", "ada", "ada@example.com")
