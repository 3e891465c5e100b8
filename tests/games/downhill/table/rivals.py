"""Second-edition rules with numbers of the tests' own, and positions among rivals."""

from msgspec.structs import replace

from downhill.games.downhill.rules.rounds import advance
from downhill.games.downhill.rules.ruleset import CardRules, ContactRules, Draft
from tests.games.downhill.rules.rig import RULES, Script, at_cards

RIVALRY = replace(
    RULES,
    revision=2,
    draft=Draft(velocity=7, reach=4, slingshot=3, chase=6),
    contact=ContactRules(velocity=6, stamina=1, need=3, for_tired=1, held_up=2),
    cards=RULES.cards
    | {"overtake": CardRules("Overtake", 6, slingshot=3), "roost": CardRules("Roost", 6, roost=1)},
)


def after_rivals(me, *rivals, **options):
    """My move has just begun, and these rivals have made theirs."""
    table = at_cards(me, *rivals, **options)
    race = table.race
    race.order = (*range(1, len(rivals) + 1), 0, len(rivals) + 1)
    race.phase, race.turn = "move", len(rivals)
    advance(race, Script([]))
    return table
