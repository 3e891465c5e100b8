"""Cards, weather and all other content as the table shows them, for the rules editor."""

from downhill.games.downhill import drawing
from downhill.games.downhill.drawing.pictures import PREFIXES
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.table.wording import entry_text
from downhill.plugin.previews import Look, Previews

_TABLES = *PREFIXES, "rides", "perks", "upgrades"


def previews(rules: Ruleset) -> Previews:
    looks = {
        f"{table}.{id}": Look(
            name=entry.name,
            text=entry_text(rules, table, id),
            sprite=f"{PREFIXES[table]}-{id}" if table in PREFIXES else "",
            kind=entry.when if table == "cards" else "",
        )
        for table in _TABLES
        for id, entry in getattr(rules, table).items()
    }
    return Previews(looks, drawing.sprites(rules=rules))
