"""The rulebooks' tables, by the start of their heading. `None` is a cell of free prose."""

from downhill.games.downhill.rules.velocity import Band
from downhill.games.downhill.table.wording import talents_text


def tables(rules):
    def effect(part):
        """The first edition's book has its own words for these."""
        return talents_text(rules, part.talents) if rules.edition > 1 else None

    def perks(athlete):
        parts = [rules.perks[perk] for perk in athlete.perks]
        words = " ".join(f"**{part.name}.** {effect(part)}" for part in parts)
        return words if rules.edition > 1 else None

    costs = zip(Band, rules.wipeout.stamina, rules.wipeout.integrity, strict=True)
    parts = [*rules.rides.values(), *rules.perks.values()]
    return {
        "Gear | Pedalling": [
            (n, gear.pedal, gear.up_to, gear.control_dice) for n, gear in enumerate(rules.gears, 1)
        ],
        "Hazard": [
            (name.title(), it.friction, it.die, f"1–{it.fails_on}".removesuffix("–1"), None)
            for name, it in rules.hazards.items()
        ],
        "Speed at impact": [(band.name.title(), *cost) for band, *cost in costs],
        "Trick": [(it.name, it.need, it.seconds, it.boost) for it in rules.tricks.values()],
        "Weather": [(it.name, None) for it in rules.weathers.values()],
        "Card": [(it.name, it.count, None, None) for it in rules.cards.values()],
        "Athlete": [
            (it.name, rules.rides[it.ride].name, perks(it)) for it in rules.athletes.values()
        ],
        "Ride": [
            (it.name, rules.heat.tolerance + it.talents.tolerance, effect(it))
            for it in rules.rides.values()
        ],
        "Part": [(it.name, it.price, effect(it)) for it in parts],
        "Upgrade": [(it.name, effect(it)) for it in rules.upgrades.values()],
    }
