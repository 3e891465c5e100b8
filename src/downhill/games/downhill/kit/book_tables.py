"""The rulebooks' tables, from a ruleset."""

from collections.abc import Mapping

from downhill.games.downhill.kit.book_figures import faces
from downhill.games.downhill.rules.jumps import trick_prize
from downhill.games.downhill.rules.ruleset import Athlete, Perk, Ruleset
from downhill.games.downhill.rules.velocity import Band
from downhill.games.downhill.table.wording import (
    MOMENTS,
    PLAIN,
    card_text,
    hazard_text,
    spots_text,
    talents_text,
    weather_text,
)
from downhill.plugin.kit_rulebook import Row, plain


def tables(rules: Ruleset) -> dict[str, Mapping[str, Row]]:
    """Return each table's rows by id, by the start of its headings."""

    def effect(part: Perk) -> str:
        return plain(talents_text(rules, part.talents))

    def perks(athlete: Athlete) -> str:
        parts = (rules.perks[perk] for perk in athlete.perks)
        return " ".join(f"**{plain(part.name)}.** {effect(part)}" for part in parts)

    costs = zip(Band, rules.wipeout.stamina, rules.wipeout.integrity, strict=True)
    parts = {f"ride {id}": ride for id, ride in rules.rides.items()} | rules.perks
    return {
        "Gear | Pedalling": {
            str(n): (n, it.pedal, it.up_to, it.control_dice) for n, it in enumerate(rules.gears, 1)
        },
        "Hazard": {
            id: (plain(it.name), it.friction, it.die, faces(it.fails_on), _failure(rules, id))
            for id, it in rules.hazards.items()
        },
        "Speed at impact": {band.name: (band.name.title(), *cost) for band, *cost in costs},
        "Trick": {
            id: (plain(it.name), it.need, trick_prize(rules, PLAIN, id), it.boost)
            for id, it in rules.tricks.items()
        },
        "Weather": {
            id: (plain(it.name), plain(weather_text(rules, it)))
            for id, it in rules.weathers.items()
        },
        "Card": {
            id: (plain(it.name), it.count, MOMENTS[it.when], plain(card_text(rules, id)))
            for id, it in rules.cards.items()
        },
        "Athlete": {
            id: (plain(it.name), plain(rules.rides[it.ride].name), perks(it))
            for id, it in rules.athletes.items()
        },
        "Ride": {
            id: (plain(it.name), rules.tolerance(it.talents), effect(it))
            for id, it in rules.rides.items()
        },
        "Part": {id: (plain(it.name), it.price, effect(it)) for id, it in parts.items()},
        "Upgrade": {id: (plain(it.name), effect(it)) for id, it in rules.upgrades.items()},
    }


def _failure(rules: Ruleset, hazard: str) -> str:
    failure = hazard_text(rules, hazard).partition(": ")[2]
    return f"{failure[:1].upper()}{failure[1:]} {spots_text(rules, hazard)}".strip()
