"""Content that can be played, but is probably a slip: it does nothing, or has another's name.

These are no errors, since files that earlier releases accepted may have them.
"""

from collections.abc import Iterator
from unicodedata import normalize

from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules
from downhill.games.downhill.table.wording import entry_text

_TABLES = "cards", "weathers", "hazards", "tricks", "athletes", "rides", "perks", "upgrades"


def content_warnings(rules: Ruleset) -> dict[str, str]:
    """Return what looks wrong in house rules, by the entry's key, such as `cards.tuck`."""
    standard = standard_rules(rules.edition)
    found = {
        f"{table}.{id}": " ".join(_warnings(standard, rules, table, id))
        for table in _TABLES
        for id in getattr(rules, table)
    }
    return {key: words for key, words in found.items() if words}


def _warnings(standard: Ruleset, rules: Ruleset, table: str, id: str) -> Iterator[str]:
    entries, usual = getattr(rules, table), getattr(standard, table)
    name, lack = entries[id].name, _lack(rules, table, id)
    if lack and not (id in usual and _lack(standard, table, id)):
        yield f"{name} {lack}."
    if id not in usual or usual[id].name != name:
        twins = (it for it in entries if it != id and _folded(entries[it].name) == _folded(name))
        if twin := next(twins, None):
            yield f"{name} is also the name of {table}.{twin}, so players will mix them up."


def _lack(rules: Ruleset, table: str, id: str) -> str:
    """Return how an entry falls short of doing something, or "" if it doesn't."""
    it = getattr(rules, table)[id]
    if entry_text(rules, table, id) == "No effect.":
        return "has no effect"
    match table:
        case "cards" if it.when == "before-move" and not it.uses:
            return "has only costs, so there is no reason to play it"
        case "tricks" if not (it.seconds or it.boost):
            return "saves no time and gives no speed"
        case "hazards" if it.failure == "stumble":
            if not (it.friction or it.locks or it.damage or it.stamina):
                return "never slows or harms a rider"
    return ""


def _folded(name: str) -> str:
    return normalize("NFKC", name).casefold()
