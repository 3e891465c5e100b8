"""The reference page, for a rider with no perks in calm weather, and the time ledger."""

from collections.abc import Iterator

from downhill.games.downhill.rules.brakes import brake_heat, scrub_costs
from downhill.games.downhill.rules.crashes import wipeout_costs
from downhill.games.downhill.rules.dials import pedal_gain
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.jumps import air_at, trick_need, trick_prize
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset
from downhill.games.downhill.rules.steering import Strain, control_dice, hairpin_loss, strain_at
from downhill.games.downhill.rules.velocity import Band
from downhill.games.downhill.table.wording import CALM, PLAIN, hazard_text
from downhill.plugin.kit import Block, Heading, Items, Pages, Paragraph, TextTable, Words
from downhill.plugin.kit_layout import bullets, led

_ROUNDS = 20


def reference(rules: Ruleset) -> Pages:
    chapters = _round, _dial, _steering, _hazards, _crashes, _ramps, _rivals, _board
    blocks = [block for chapter in chapters for block in chapter(rules)]
    return Pages("Reference", blocks, columns=2, one_page=True)


def _round(rules: Ruleset) -> Iterator[Block]:
    move = "your Velocity in hexes. Each step: steer, enter, slope, surface, contact, ramp."
    upkeep = f"draw up to {rules.hand.size}. Turn up spots within {rules.race.sight} steps."
    steps = [
        led("Dial", "a gear and an effort in secret. Declare together."),
        led("Cards,", f"fastest first: play up to {rules.hand.plays}, and discard one more."),
        led("Move", move),
        led("Upkeep:", upkeep),
    ]
    yield Heading("A round")
    yield Items([[Paragraph(step)] for step in steps], numbered=True)


def _dial(rules: Ruleset) -> Iterator[Block]:
    speed, heat = rules.speed, rules.heat
    yield Heading("The dial")
    rows = [["Gear", "Pedal adds", "Up to", "Coast up to", "Control dice"]]
    for gear, it in enumerate(rules.gears, 1):
        pedal = pedal_gain(rules, CALM, PLAIN, gear)
        dice = control_dice(rules, CALM, PLAIN, gear, in_corner=False, shift=False)
        rows.append(list(map(str, (gear, pedal, it.up_to, it.coast_up_to, dice))))
    yield TextTable(rows)
    push = (
        f"pedal, and pay 1 Stamina a yellow die. Each adds 1, or 2 on {speed.push_doubles_on}+. "
        f"On {speed.gear_failure_ones} or more 1s none counts, and you can't shift next round."
    )
    brake = f"{brake_heat(rules, 1)} Heat a point. Any other effort cools by {heat.cooling}."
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
    words = {
        Strain.FREE: "free",
        Strain.PAY: f"{steering.strain_stamina} Stamina or a Line",
        Strain.ROLL: "Control check",
        Strain.WALL: "scrub first",
    }
    rows = [["Velocity", "Lane shift or corner", "Corner on Green"]]
    starts = 0, steering.medium, steering.high, steering.terminal
    for speed, least in zip(Band, starts, strict=True):
        span = f"{least}+" if least else f"to {steering.medium - 1}"
        strains = (words[strain_at(rules, least, "ahead", eased)] for eased in (False, True))
        rows.append([f"{speed.name.capitalize()}, {span}", *strains])
    yield Heading("Steering")
    yield TextTable(rows)
    (excess, heat), hairpin = scrub_costs(rules, PLAIN, steering.terminal), hairpin_loss(rules)
    check = (
        f"your best blue die must reach Velocity − {steering.control_margin}, "
        f"and at least {steering.control_floor}. Fail, and you drift outward."
    )
    hit = f"Velocity {wall.velocity}, gear 1, −{wall.stamina} Stamina, −{wall.integrity} Integrity."
    yield bullets(
        led("Control check:", check),
        led("Scrub:", f"drop to {steering.terminal - excess}, for {heat} Heat a point."),
        led("Hairpin:", f"lose {hairpin} Velocity.") if hairpin else "",
        led("Wall hit:", hit),
    )


def _hazards(rules: Ruleset) -> Iterator[Block]:
    yield Heading("Hazards")
    rows = [["Hazard", "Fails on", "Effect"]]
    for name in rules.hazards:
        fails = _faces(hazard_need(rules, CALM, PLAIN, name) - 1)
        rows.append([f"{name.capitalize()} ({name[0].upper()})", fails, hazard_text(rules, name)])
    yield TextTable(rows)


def _faces(most: int) -> str:
    return {0: "never", 1: "1"}.get(most, f"1–{min(most, 6)}")


def _crashes(rules: Ruleset) -> Iterator[Block]:
    stamina, integrity = zip(*(wipeout_costs(rules, impact) for impact in Band), strict=True)
    bands = ["Lose", *(band.name.capitalize() for band in Band)]
    yield Heading("Wipeouts")
    yield TextTable([bands, ["Stamina", *map(str, stamina)], ["Integrity", *map(str, integrity)]])
    yield Paragraph(
        "Stop, go to gear 1 and miss a round. A chasm or a missed trick is catastrophic: "
        f"{rules.wipeout.catastrophic} more of each."
    )


def _ramps(rules: Ruleset) -> Iterator[Block]:
    at = rules.steering
    medium, high, terminal = (air_at(rules, least) for least in (at.medium, at.high, at.terminal))
    yield Heading("Ramps and tricks")
    yield Paragraph(
        f"Take off at Velocity {rules.ramp.launch_at}+, and gain {rules.ramp.boost}. "
        f"Air is {medium} at Medium, {high} at High and {terminal} at Terminal: fly over that many "
        f"hexes. For a trick, roll a purple die for each, up to {rules.ramp.most_dice}, "
        "and use the best."
    )
    rows = [["Trick", "Needs", "Seconds saved", "Velocity gained"]]
    for name, it in rules.tricks.items():
        need = trick_need(rules, CALM, PLAIN, name, ())
        rows.append([it.name, *map(str, (need, trick_prize(rules, PLAIN, name), it.boost))])
    yield TextTable(rows)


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


def ledger(rules: Ruleset) -> Pages:
    prices = rules.ledger
    rounds = [str(n) for n in range(1, min(_ROUNDS, rules.race.last_round) + 1)]
    sums = [
        "Rider",
        f"Rounds × {prices.round}",
        f"Wipeouts × {prices.wipeout}",
        "Tricks (minus)",
        f"Clean line −{prices.clean_line}",
        "Time",
    ]
    projected = (
        f"Short of the line, add a round for every {prices.projected_pace} hexes left or part "
        "of that, and another if you still had a round to lose. You get no clean line."
    )
    points = ", ".join(map(str, rules.cup.points))
    return Pages(
        "Time ledger",
        [
            Heading("Round by round"),
            Paragraph("Write W for a wipeout, the seconds of a trick, and a dash for damage."),
            _form(["Rider", *rounds]),
            Heading("At the finish"),
            Paragraph("Everyone rides to the line." if rules.race.ride_out else projected),
            _form(sums),
            Heading("World Cup or heats"),
            Paragraph(f"A stage scores {points}. For heats, add up the times."),
            _form(["Rider", "1", "2", "3", "4", "Total", "Upgrades, injuries"]),
        ],
    )


def _form(headings: list[str]) -> TextTable:
    blank: list[Words] = [""] * len(headings)
    return TextTable([headings, *[blank] * MOST_RIDERS], room=10)
