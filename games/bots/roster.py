"""The bots' names. A table has at most five bots, so each level has five."""

from games.engine.match.lobby import bot_id
from games.engine.match.state import Level

_FISH: dict[Level, tuple[str, ...]] = {
    "easy": ("Minnow", "Guppy", "Sprat", "Goby", "Smelt"),
    "medium": ("Perch", "Trout", "Bream", "Mullet", "Carp"),
    "hard": ("Pike", "Marlin", "Barracuda", "Sturgeon", "Zander"),
}

BOT_NAMES = {
    bot_id(level, number): name for level, names in _FISH.items() for number, name in enumerate(names, 1)
}
