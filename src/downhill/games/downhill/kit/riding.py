"""The reference's first page: getting one rider down the mountain."""

from collections.abc import Iterator

from downhill.games.downhill.kit.book_figures import faces
from downhill.games.downhill.kit.content import article, locking, played_at, spot_letters
from downhill.games.downhill.rules.brakes import brake_heat, scrub_costs
from downhill.games.downhill.rules.crashes import wipeout_costs
from downhill.games.downhill.rules.dials import pedal_gain
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.steering import Strain, control_dice, hairpin_loss, strain_at
from downhill.games.downhill.rules.velocity import Band
from downhill.games.downhill.table.wording import CALM, PLAIN, hazard_text
from downhill.plugin.kit import Block, Heading, Items, Paragraph, TextTable
from downhill.plugin.kit_layout import bullets, led


def _set_up(rules: Ruleset) -> Iterator[Block]:
    yield Heading("Set-up")
    yield Paragraph(
        "Take the stalls in the order of a blue die, highest first. Start at Velocity 0 in gear 1, "
        f"with markers on the shaded boxes. Draw {rules.hand.size} cards, and roll the weather."
    )


def _round(rules: Ruleset) -> Iterator[Block]:
    order = "the leader first" if rules.switches.leader_moves_first else "in the same order"
    move = (
        f"your whole Velocity in hexes, {order}. Each step: steer, enter, slope, surface, "
        "contact, ramp. Speed gained on the way adds no hexes. Speed lost takes as many off."
    )
    cards = (
        f"fastest first, then furthest ahead: play up to {rules.hand.plays}, and discard one more."
    )
    upkeep = (
        f"draw up to {rules.hand.size}. Turn up spots within {rules.race.sight} steps of any "
        "rider. The rest turn up when entered."
    )
    steps = [
        led("Dial", "a gear and an effort in secret. Declare together."),
        led("Cards,", cards),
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
        f"On {speed.gear_failure_ones} or more 1s none counts, and the gear sticks next round."
    )
    brake = f"{brake_heat(rules, 1)} Heat a point. Any other effort cools by {heat.cooling}."
    overheat = (
        f"at OVER, lose {heat.overheat_damage} Integrity, set Heat to {heat.after_overheat} and "
        f"roll: up to {heat.blowout_up_to} is a wipeout, and more is no brakes until next round "
        "ends."
    )
    yield bullets(
        led("Gear:", "up or down one a round."),
        led("Pedal:", "add what the gear gives. Its limit caps a push too, but never slows you."),
        led("Coast:", f"+{speed.coast_stamina} Stamina, if moving and within the gear's limit."),
        *[led(f"Push 1–{speed.max_push}:", push)] * bool(speed.max_push),
        *[led(f"Brake 1–{speed.max_brake}:", brake)] * bool(speed.max_brake),
        led("Overheat:", overheat),
        "You may never spend your last Stamina.",
    )


def _steering(rules: Ruleset) -> Iterator[Block]:
    steering, wall, card = rules.steering, rules.wall, played_at(rules, "strain")
    words = {
        Strain.FREE: "free",
        Strain.PAY: f"{steering.strain_stamina} Stamina"
        + f" or {article(card)} {card}" * bool(card),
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
    (excess, heat), hairpin = scrub_costs(rules, steering.terminal), hairpin_loss(rules)
    shift = f" A lane shift needs {steering.shift_need} more."
    check = (
        f"your best blue die must reach your Velocity less {steering.control_margin}, "
        f"and at least {steering.control_floor}.{shift * bool(steering.shift_need)} "
        "Fail, and you make the step, then drift outward to the first hazard or the wall. "
        "Your move ends."
    )
    bends = " So does a bend: stepping on to an arrow that points another way than yours."
    scrub = (
        f"before a step, drop to {steering.terminal - excess} for {heat} Heat a point. "
        f"A corner at Terminal wipes you out.{bends * rules.switches.terminal_holds_heading}"
    )
    hit = f"Velocity {wall.velocity}, gear 1, −{wall.stamina} Stamina, −{wall.integrity} Integrity."
    cut = ", unless a card or a perk makes it so" * rules.switches.apex_cut_covers_shift
    yield bullets(
        f"Pay for a corner once, as you enter. Green counts only along the arrow{cut}. "
        "If you can't pay, roll for a corner, and don't shift.",
        led("Control check:", check),
        led("Scrub:", scrub),
        led("Hairpin:", f"off Green, lose {hairpin} Velocity.") if hairpin else "",
        led("Wall hit:", hit),
    )


def _hazards(rules: Ruleset) -> Iterator[Block]:
    if not rules.hazards:
        return
    rows = (
        [f"{it.name} ({spot_letters(rules, id)})", faces(it.fails_on), hazard_text(rules, id)]
        for id, it in rules.hazards.items()
    )
    yield Heading("Hazards: roll one die")
    yield TextTable([["Hazard", "Fails", "Effect"], *rows])
    locks = locking(rules)
    slope = f"on to {locks}" if rules.switches.ice_locks_on_entry else f"from {locks} to {locks}"
    locked = f"On {locks} you can only Coast, and can't scrub. A slope {slope} adds nothing. "
    skids = any(it.failure == "skid" for it in rules.hazards.values())
    yield Paragraph(
        locked * bool(locks) + "A skid is a wall hit, or at Terminal a wipeout." * skids
    )


def _crashes(rules: Ruleset) -> Iterator[Block]:
    stamina, integrity = zip(*(wipeout_costs(rules, impact) for impact in Band), strict=True)
    bands = ["Lose", *(band.name.capitalize() for band in Band)]
    yield Heading("Wipeouts")
    yield TextTable([bands, ["Stamina", *map(str, stamina)], ["Integrity", *map(str, integrity)]])
    yield Paragraph(
        "Stop, go to gear 1 and miss the next round. A chasm or a missed trick is catastrophic: "
        f"{rules.wipeout.catastrophic} more of each. At 0 Stamina or Integrity you are out."
    )


def _board(rules: Ruleset) -> Iterator[Block]:
    gate = " The one out of the start gate is free." * rules.switches.free_lane_from_gate
    yield Heading("Reading the board")
    yield bullets(
        "Green has one chevron, Yellow two and Red three. They point the way.",
        f"A step follows the arrow, or is a lane shift to the hex on either side of that.{gate}",
        "Corners are striped. A dark hex is a chasm.",
        "The small figure is a hex's elevation. A step down gains the difference in Velocity, up "
        f"to {rules.speed.steepest_slope}. Joins between sectors are level. "
        f"Velocity never passes {rules.speed.top}.",
    )


CHAPTERS = _set_up, _board, _round, _dial, _steering, _hazards, _crashes
