"""The words that the log leaves out: the names of players and of games."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass

from accounts.api.schemas import PlayerSchema
from accounts.models import DELETED_NAME
from games.bots.roster import BOT_NAMES
from games.engine.match.events import PlayerEvent, PlayerLeft, Record
from games.engine.match.state import Match
from gofish_api.db.sql import fetch, placeholders

_BOTS = {bot: PlayerSchema(bot, name, "bot") for bot, name in BOT_NAMES.items()}


@dataclass(frozen=True, slots=True)
class Names:
    people: Mapping[str, PlayerSchema]
    games: Mapping[str, str]

    def player(self, id: str) -> PlayerSchema:
        """A guest who only passed through a lobby may have been cleared away since."""
        return self.people.get(id) or _BOTS.get(id) or PlayerSchema(id, DELETED_NAME, "deleted")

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
    # Every move runs this, so it is SQL.
    rows = fetch(
        f"""SELECT id, name, kind FROM accounts_player WHERE id IN ({placeholders(len(player_ids))})
            UNION ALL
            SELECT game, name, NULL FROM games_title WHERE game IN ({placeholders(len(game_ids))})""",
        [*player_ids, *game_ids],
    )
    people = {id: PlayerSchema(id, name, kind) for id, name, kind in rows if kind}
    return Names(people, {id: name for id, name, kind in rows if not kind})
