"""The two pages of reference, for a rider with no perks in calm weather."""

from downhill.games.downhill.kit import racing, riding
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.plugin.kit import Pages

_PAGES = {"Reference: riding": riding.CHAPTERS, "Reference: racing": racing.CHAPTERS}


def reference(rules: Ruleset) -> list[Pages]:
    return [
        Pages(title, [it for chapter in chapters for it in chapter(rules)], 2, one_page=True)
        for title, chapters in _PAGES.items()
    ]
