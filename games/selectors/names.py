"""The words that the log leaves out: the names of players and of games."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from django.db.models import CharField, QuerySet, Value

from accounts.api.shapes import Player
from accounts.models import DELETED_NAME
from accounts.models import Player as Account
from games.bots.roster import BOT_NAMES
from games.engine.match.events import PlayerEvent, PlayerLeft, Record
from games.engine.match.state import Match
from games.models import Title
from games.store import NameRow
from gofish_api.db.prepared import Among, Compiled, Parameter

_BOTS = {bot: Player(bot, name, "bot") for bot, name in BOT_NAMES.items()}


@dataclass(frozen=True, slots=True)
class Names:
    people: Mapping[str, Player]
    games: Mapping[str, str]

    @classmethod
    def from_rows(cls, rows: Collection[NameRow]) -> Self:
        people = {id: Player(id, name, kind) for id, name, kind in rows if kind}
        return cls(people, {id: name for id, name, kind in rows if not kind})

    def player(self, id: str) -> Player:
        """A guest who only passed through a lobby may have been cleared away since."""
        return self.people.get(id) or _BOTS.get(id) or Player(id, DELETED_NAME, "deleted")

    def name_of(self, id: str) -> str:
        return self.player(id).name


def names_in(matches: Iterable[Match], records: Iterable[Record] = ()) -> Names:
    game_ids, player_ids = [], set()
    for match in matches:
        game_ids.append(match.id)
        player_ids.update(match.people)
    for record in records:
        if isinstance(record.event, PlayerEvent):
            player_ids.add(record.event.player)
        if isinstance(record.event, PlayerLeft):
            player_ids.add(record.event.by)
    return names_of(player_ids, game_ids)


def names_of(player_ids: Collection[str], game_ids: Collection[str] = ()) -> Names:
    """One query, however many there are."""
    return Names.from_rows(_people_and_titles.rows(players=list(player_ids), games=list(game_ids)))


@Compiled
def _people_and_titles() -> QuerySet[Any, Any]:
    people = Account.objects.filter(Among("id", Parameter("players"))).values_list("id", "name", "kind")
    titles = Title.objects.filter(Among("game", Parameter("games")))
    return people.union(titles.values_list("game", "name", Value(None, CharField())), all=True)
