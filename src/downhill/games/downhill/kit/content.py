"""Naming a ruleset's cards and hazards by what they do, for the reference and the rulebook."""

from downhill.games.downhill.rules.ruleset import CardRules, Ruleset
from downhill.games.downhill.rules.vocabulary import Moment
from downhill.plugin.kit_rulebook import listed

_PRICES = (
    " You can't play a card whose price you can't pay. No card takes anyone's last Stamina or "
    "Integrity, overheats their brakes, or goes past a gauge's end."
)


def deck(rules: Ruleset) -> list[CardRules]:
    return [card for card in rules.cards.values() if card.count]


def played_at(rules: Ruleset, moment: Moment) -> str:
    """Return the names of the cards for that moment, such as "Line or Quick Sip"."""
    return listed((card.name for card in deck(rules) if card.when == moment), "or")


def prices_text(rules: Ruleset) -> str:
    """Return the limits on cards that change gauges, if there are any such."""
    return _PRICES * any(card.gauges or card.ahead or card.behind for card in deck(rules))


def locking(rules: Ruleset) -> str:
    """Return the names of the hazards that lock Velocity, for the middle of a sentence."""
    return listed((it.name.lower() for it in rules.hazards.values() if it.locks), "or")


def spot_letters(rules: Ruleset, hazard: str) -> str:
    """Return the letters on the board's spots where the hazard may lie."""
    return "/".join(dict.fromkeys(kind[0].upper() for kind in rules.hazards[hazard].spots))


def article(words: str) -> str:
    """
    >>> article("Line"), article("Overtake")
    ('a', 'an')
    """
    return "an" if words.lower().startswith(tuple("aeiou")) else "a"
