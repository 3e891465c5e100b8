"""Every number that a race needs, on one page."""

from collections.abc import Iterator

from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.velocity import Band
from downhill.games.downhill.table.wording import hazard_text
from downhill.plugin.kit import Block, Heading, Items, Pages, Paragraph, TextTable
from downhill.plugin.kit_layout import bullets, led


def reference(rules: Ruleset) -> Pages:
    chapters = _round, _dial, _steering, _hazards, _crashes, _ramps, _rivals, _board
    blocks = [block for chapter in chapters for block in chapter(rules)]
    return Pages("Reference", blocks, columns=2, one_page=True)


def _round(rules: Ruleset) -> Iterator[Block]:
    steps = [
        led("Dial", "a gear and an effort in secret. Declare together."),
        led("Cards,", f"fastest first: play up to {rules.hand.plays}, and discard one more."),
        led(
            "Move",
            "your Velocity in hexes. Each step: steer, enter, slope, surface, contact, ramp.",
        ),
        led(
            "Upkeep:",
            f"draw up to {rules.hand.size}. Turn up spots within {rules.race.sight} steps.",
        ),
    ]
    yield Heading("A round")
    yield Items([[Paragraph(step)] for step in steps], numbered=True)


def _dial(rules: Ruleset) -> Iterator[Block]:
    speed, heat = rules.speed, rules.heat
    yield Heading("The dial")
    yield TextTable(
        [
            ["Gear", "Pedal adds", "Up to", "Coast up to", "Control dice"],
            *(
                list(map(str, (number, it.pedal, it.up_to, it.coast_up_to, it.control_dice)))
                for number, it in enumerate(rules.gears, 1)
            ),
        ]
    )
    push = (
        f"pedal, and pay 1 Stamina a yellow die. Each adds 1, or 2 on {speed.push_doubles_on}+. "
        f"On {speed.gear_failure_ones} or more 1s none counts, and you can't shift next round."
    )
    brake = f"{heat.per_brake} Heat a point. Any other effort cools by {heat.cooling}."
    overheat = (
        f"lose {heat.overheat_damage} Integrity, set Heat to {heat.after_overheat} and roll: "
        f"up to {heat.blowout_up_to} is a wipeout, and more is no brakes until next round ends."
    )
    yield bullets(
        led("Shift:", "up or down one gear a round."),
        led("Coast:", f"+{speed.coast_stamina} Stamina, if moving and within the gear's limit."),
        *[led(f"Push 1–{speed.max_push}:", push)] * bool(speed.max_push),
        *[led(f"Brake 1–{speed.max_brake}:", brake)] * bool(speed.max_brake),
        led("Overheat:", overheat),
    )


def _steering(rules: Ruleset) -> Iterator[Block]:
    steering, wall = rules.steering, rules.wall
    strain = f"{steering.strain_stamina} Stamina or a Line"
    yield Heading("Steering")
    yield TextTable(
        [
            ["Velocity", "Lane shift or corner", "Corner on Green"],
            [f"Low, to {steering.medium - 1}", "free", "free"],
            [f"Medium, {steering.medium}+", strain, "free"],
            [f"High, {steering.high}+", "Control check", strain],
            [f"Terminal, {steering.terminal}+", "scrub first", "scrub first"],
        ]
    )
    check = (
        f"your best blue die must reach Velocity − {steering.control_margin}, "
        f"and at least {steering.control_floor}. Fail, and you drift outward."
    )
    yield bullets(
        led("Control check:", check),
        led("Scrub:", f"drop to {steering.terminal - 1}, for {rules.heat.per_scrub} Heat a point."),
        led("Hairpin:", f"lose {steering.hairpin_loss} Velocity.") if steering.hairpin_loss else "",
        led(
            "Wall hit:",
            f"Velocity {wall.velocity}, gear 1, "
            f"−{wall.stamina} Stamina, −{wall.integrity} Integrity.",
        ),
    )


def _hazards(rules: Ruleset) -> Iterator[Block]:
    yield Heading("Hazards")
    yield TextTable(
        [
            ["Hazard", "Fails on", "Effect"],
            *(
                [f"{name.capitalize()} ({name[0].upper()})", _faces(it.fails_on), effect]
                for name, it in rules.hazards.items()
                for effect in [hazard_text(rules, name)]
            ),
        ]
    )


def _faces(most: int) -> str:
    return {0: "never", 1: "1"}.get(most, f"1–{min(most, 6)}")


def _crashes(rules: Ruleset) -> Iterator[Block]:
    wipeout = rules.wipeout
    yield Heading("Wipeouts")
    yield TextTable(
        [
            ["Lose", *(band.name.capitalize() for band in Band)],
            ["Stamina", *map(str, wipeout.stamina)],
            ["Integrity", *map(str, wipeout.integrity)],
        ]
    )
    yield Paragraph(
        "Stop, go to gear 1 and miss a round. A chasm or a missed trick is catastrophic: "
        f"{wipeout.catastrophic} more of each."
    )


def _ramps(rules: Ruleset) -> Iterator[Block]:
    yield Heading("Ramps and tricks")
    yield Paragraph(
        f"Take off at Velocity {rules.ramp.launch_at}+, and gain {rules.ramp.boost}. Air is 1 at "
        "Medium, 2 at High and 3 at Terminal: fly over that many hexes. For a trick, roll a "
        f"purple die for each, up to {rules.ramp.most_dice}, and use the best."
    )
    yield TextTable(
        [
            ["Trick", "Needs", "Seconds saved", "Velocity gained"],
            *(
                [it.name, *map(str, (it.need, min(it.seconds, rules.ramp.most_seconds), it.boost))]
                for it in rules.tricks.values()
            ),
        ]
    )


def _rivals(rules: Ruleset) -> Iterator[Block]:
    adrenaline, draft, contact = rules.adrenaline, rules.draft, rules.contact
    yield Heading("Adrenaline, drafts and contact")
    yield bullets(
        led(
            "Adrenaline:",
            f"+{adrenaline.per_trick} for a trick, and +{adrenaline.per_check} once a round for a "
            f"check at Velocity {adrenaline.check_at}+. Spend {adrenaline.reroll} to roll again.",
        ),
        led(
            "Draft",
            f"a rider up to {draft.reach} hexes ahead on a straight, at Velocity {draft.velocity}+."
            f" Take their speed, pay no Stamina, and ride {draft.slingshot} more if you like.",
        ),
        led(
            "Contact:",
            f"in one hex, both at Velocity {contact.velocity}+, each pays {contact.stamina} "
            f"Stamina or needs {contact.need} on their Control dice.",
        ),
    )


def _board(rules: Ruleset) -> Iterator[Block]:
    yield Heading("Reading the board")
    yield bullets(
        "Green has one chevron, Yellow two and Red three. They point the way.",
        "Corners are striped. A black hex is a chasm.",
        "The small figure is a hex's elevation. A step down gains the difference in Velocity, up "
        f"to {rules.speed.steepest_slope}. Joins between sectors are level. "
        f"Velocity never passes {rules.speed.top}.",
    )
