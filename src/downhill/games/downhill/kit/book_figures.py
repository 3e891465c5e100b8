"""The rulebooks' passages that hold a figure, worded from a ruleset.

A rule that an edition's book lacks is worded after a passage that it has.
"""

from collections.abc import Iterator

from downhill.games.downhill.rules.jumps import air_at, launches
from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules
from downhill.plugin.kit_rulebook import listed, spelt


def passages(rules: Ruleset) -> Iterator[str]:
    for chapter in (_round, _dial, _heat, _steering, _ramps, _rivals, _finish, _modes):
        yield from chapter(rules, rules.edition == 1)


def premises(rules: Ruleset) -> dict[str, object]:
    """Return what each worked example, and each rule that a 0 turns off, rests on."""
    steering, each = rules.steering, rules.ledger
    return {
        "**Example.** Ana is at": (rules.gears[1], rules.speed.push_doubles_on, _pushes(rules)),
        "**Example.** Ben reaches": (steering, [it.control_dice for it in rules.gears]),
        "**Example.** Ana ends": (steering, rules.contact),
        "**Example.** Ana crosses": (each, rules.tricks, rules.race.ride_out),
        "Tricks are harder [under the flag]": _has_flag(rules),
        "**Under the flag.**": _has_flag(rules),
        "**Free air.**": rules.ramp.free_air and bool(rules.tricks),
        "**The chase.**": bool(rules.draft.chase),
        "less for the rest of the race": bool(rules.ramp.after_wipeout),
        "you are **held up**": bool(rules.contact.held_up),
        "your time is **projected**": rules.race.ride_out,
        "## How the first edition differs": rules,
    }


def faces(highest: int, lowest: int = 1) -> str:
    """Return a run of a die's faces.

    >>> faces(0), faces(1), faces(3), faces(9, 4)
    ('no roll', '1', '1–3', '4–6')
    """
    return _span(lowest, min(highest, 6)) or "no roll"


def projection(rules: Ruleset) -> str:
    """Return what is added for the way that is left when the race ends."""
    each = rules.ledger
    if not each.hex_short:
        return f"a round for every {each.projected_pace} hexes, or part of {each.projected_pace},"
    return f"{each.hex_short} s for each hex left"


def _round(rules: Ruleset, is_first: bool) -> Iterator[str]:
    hand, steepest = rules.hand, rules.speed.steepest_slope
    yield f"| Stamina | {rules.dashboard.stamina} | Pays"
    yield f"| Integrity | {rules.dashboard.integrity} | The state"
    yield f"Velocity never goes above {rules.speed.top}."
    yield f"every spot up to {rules.race.sight} steps ahead"
    yield f"The bag holds {spelt(rules.race.tokens_of_each)} of each"
    yield f"Draw {spelt(hand.size)} cards each"
    yield f"back up to {spelt(hand.size) if hand.size else 0}"
    yield f"15° slope adds {min(steepest, 1)} Velocity, a 30° slope adds {min(steepest, 2)},"
    yield f"45° or more adds {steepest if steepest <= 3 else f'its drop, up to {steepest}'}."
    turns_on = rules.race.weather_shifts_on
    yield f"On {'a ' + listed(range(turns_on, 7), 'or') if turns_on <= 6 else 'no roll'}, roll the"
    if is_first:
        yield f"You may play {spelt(hand.plays) if hand.plays else 0} and"
        yield f"The limit of {spelt(hand.plays) if hand.plays else 0} is only"
    else:
        yield f"with {spelt(hand.size)} secret cards"
        yield f"play up to {hand.plays},"
        yield f"The limit of {hand.plays} is only"


def _dial(rules: Ruleset, is_first: bool) -> Iterator[str]:
    speed, standard = rules.speed, standard_rules(rules.edition)
    rests = [gear.coast_up_to for gear in rules.gears]
    most = max(rests)
    follows_gears = rests == [gear.up_to for gear in rules.gears]
    if not is_first:
        follows_gears = rests == [min(gear.up_to, most) for gear in rules.gears]
    limit = f"Velocity {listed(rests, 'or')} in gear 1, 2 or 3"
    as_described = (rules.gears, rules.steering.high) == (standard.gears, standard.steering.high)
    yield f"no faster than {'your gear works up to' if follows_gears else limit}, get"
    yield f"{speed.coast_stamina} Stamina back{'. |' if is_first else '. Nobody'}"
    yield f"you keep your speed{', but coasting is no rest' * follows_gears}."
    yield f"| Push {_efforts(speed.max_push)} |"
    yield f"| Brake {_efforts(speed.max_brake)} |"
    yield f"Roll {spelt(speed.gear_failure_ones)} or more 1s"
    if is_first:
        yield f"a {speed.push_doubles_on} or {6 if speed.push_doubles_on == 5 else 'more'} adds 2"
        yield as_described * (
            " Low gears pull harder and steer better, and only the top gear can drive you to the "
            "highest speeds."
        )
        return
    yield f"a {speed.push_doubles_on} or more adds 2"
    yield f"**Coast** to get {speed.coast_stamina} Stamina back"
    yield f"no faster than {'the gear works up to' if follows_gears else limit}."
    yield f"rests above Velocity {most}."
    yield f"{spelt(speed.gear_failure_ones).capitalize()} 1s waste the dice"
    yield f"**Brake** by up to {speed.max_brake}, for {rules.heat.per_brake} Heat a point"
    yield as_described * (
        " The lowest pulls hardest. Only the top gear can drive you to High speed, or rest you "
        "there, and it steers worst."
    )


def _heat(rules: Ruleset, is_first: bool) -> Iterator[str]:
    heat = rules.heat
    yield f"on the dial adds {heat.per_brake} Heat"
    yield f"you lose {heat.cooling} Heat"
    yield f"lose {heat.overheat_damage} Integrity, put Heat back to {heat.after_overheat},"
    yield f"| {faces(heat.blowout_up_to)} | **Blowout.**"
    yield f"| {faces(6, heat.blowout_up_to + 1)} | **Brake failure.**"
    yield f"Velocity {rules.steering.terminal - 1} before any step, for {heat.per_scrub} Heat"
    usual = f"Brakes tolerate {heat.tolerance} Heat, unless [your ride or a perk](#athletes)"
    if is_first:
        standard = standard_rules(1)
        is_same = all(getattr(rules, it) == getattr(standard, it) for it in ("rides", "perks"))
        by_ride = "A board tolerates 7 Heat. A bike tolerates 6, or 7 with Big Rotors."
        is_same &= heat.tolerance == standard.heat.tolerance
        yield by_ride if is_same else f"{usual} changes that."
    else:
        yield usual
        yield f"Any other effort cools you by {heat.cooling}."


def _steering(rules: Ruleset, is_first: bool) -> Iterator[str]:
    it, wall = rules.steering, rules.wall
    bands = {
        "Low": _span(1, it.medium - 1) or "0",
        "Medium": _span(it.medium, it.high - 1),
        "High": _span(it.high, it.terminal - 1),
        "Terminal": f"{it.terminal}+",
    }
    yield from (f"| {band} | {span} |" for band, span in bands.items())
    need = f"minus {it.control_margin}, and at least {it.control_floor}."
    costs = f" Entering one off Green loses {it.hairpin_loss} Velocity."
    yield f"is a **hairpin**.{costs * bool(it.hairpin_loss)}"
    yield f"slow to Velocity {wall.velocity} and gear 1, and lose {wall.stamina} Stamina"
    yield f" and {wall.integrity} Integrity."
    yield f"a wipeout with {rules.wipeout.catastrophic} more lost from each"
    harder = f"A lane shift needs {it.shift_need} more"
    if is_first:
        yield need + f" {harder}." * bool(it.shift_need)
    else:
        yield from (need, harder)
        yield from (f"| {band}, {span} |" for band, span in bands.items())


def _ramps(rules: Ruleset, is_first: bool) -> Iterator[str]:
    ramp, at, gains = rules.ramp, rules.steering, rules.adrenaline
    tops = {"Low": at.medium - 1, "Medium": at.high - 1, "High": at.terminal - 1}
    tops = {band: top for band, top in tops.items() if launches(rules, top)}
    airs = [(air_at(rules, top), band) for band, top in (tops | {"Terminal": at.terminal}).items()]
    words = [f"{air} at {band}" for air, band in airs]
    words[0] = words[0].replace(" at", " if you entered it at")
    yield f"Your **air** is {', and '.join(words) if len(words) == 2 else listed(words)}."
    yield f"take off, gain {ramp.boost} Velocity"
    yield f"Fast enough is Velocity {ramp.launch_at};"
    fewer = f" less {ramp.dice_fewer}, but always at least one," * bool(ramp.dice_fewer)
    yield f"each point of air,{fewer} and use the best."
    yield f"Gain {gains.per_trick} for each trick"
    yield f"Gain {gains.per_check} for passing"
    yield f"check at Velocity {gains.check_at} or more, once a round"
    yield f"spend {gains.reroll} to roll it again"
    last = f"Gain {gains.for_last} as a round begins, if you are alone in last place. "
    yield last * bool(gains.for_last) + f"You can hold {rules.dashboard.adrenaline}."
    if is_first:
        flag = f" Once a rider is over the line, tricks need {ramp.under_the_flag} more."
        chasing = f" After a wipeout they need {ramp.after_wipeout} less, unless you ride alone."
        yield f"beyond {'the three in the box' if ramp.most_dice == 3 else ramp.most_dice}."
        yield (
            "have a catastrophic crash."
            + " After a landed trick, the air doesn't count toward your move." * ramp.free_air
            + flag * _has_flag(rules)
            + chasing * bool(ramp.after_wipeout)
        )
        return
    yield f"at Velocity {ramp.launch_at} or more to gain {ramp.boost} and fly"
    yield f"more than {ramp.most_dice} trick dice"
    yield f"your tricks need {ramp.after_wipeout} less"
    yield f"the last, tricks need {ramp.under_the_flag} more"
    sources = {"fast checks": gains.per_check, "tricks": gains.per_trick}
    sources |= {"lying last": gains.for_last}
    yield f"comes from {listed(it for it, gain in sources.items() if gain) or 'no roll'}."


def _rivals(rules: Ruleset, is_first: bool) -> Iterator[str]:
    draft, contact = rules.draft, rules.contact
    reach = "1 or 2" if is_first and draft.reach == 2 else f"up to {draft.reach}"
    chase = f"behind the leader, up to {draft.chase}."
    mover = f"Add {contact.for_mover} if you rode into them,"
    tired = f"and {contact.for_tired} if you have less Stamina"
    yield f"lane is {reach} hexes ahead at Velocity {draft.velocity} or more"
    yield f"both are at Velocity {contact.velocity} or more"
    yield f"has to pay {contact.stamina} Stamina"
    needs = f"A roll needs a {contact.need} on the best die."
    if is_first:
        extra = "one extra hex" if draft.slingshot == 1 else f"up to {draft.slingshot} extra hexes"
        chasing = f" Once you have wiped out, you have one every round: the hexes you are {chase}"
        held = f" If you rode into them and pay, lose {contact.held_up} hexes of this move."
        yield f"is {extra} at the end of your move, if you want it." + chasing * bool(draft.chase)
        yield needs + f" {mover} {tired}." * bool(contact.for_mover or contact.for_tired)
        yield "collide only once a round." + held * bool(contact.held_up)
        return
    yield from (needs, mover, tired, chase)
    yield f"their speed and a slingshot of {draft.slingshot},"
    yield f"You take a slingshot of {draft.slingshot}."
    yield f"their hex in {draft.reach} steps or fewer"
    yield f"pays {contact.stamina} Stamina or rolls"
    yield f"you lose {contact.held_up} hexes of this move"
    yield "You get up in gear 1" + ", and [give chase](#drafting)" * bool(draft.chase) + "."


def _finish(rules: Ruleset, is_first: bool) -> Iterator[str]:
    each, rides_out = rules.ledger, rules.race.ride_out
    yield f"| Each round | +{each.round} |"
    yield f"| Each wipeout | +{each.wipeout} |"
    yield f"no wipeout | −{each.clean_line} |"
    yield f"still riding after round {rules.race.last_round}"
    ending = "Once somebody crosses the line, the others finish the round and the race is over."
    yield "Everyone rides to the line." if rides_out else ending
    tiers = f" for the first {each.near_hexes}, and {each.hex_far} s for each beyond"
    tiers *= bool(each.hex_short and each.near_hexes)
    yield f"Add {projection(rules)} on your shortest way to the line{tiers}"
    if is_first:
        return
    last = "The first rider over the line makes that round the last."
    flag = f" From then on, tricks need {rules.ramp.under_the_flag} more." * _has_flag(rules)
    yield "Everyone rides to the line." if rides_out else last + flag
    yield f"Count {each.round} s a round and {each.wipeout} s a wipeout"
    yield f"and {each.clean_line} s if you got all the way"
    short = f" If you're short of the line, add {projection(rules).rstrip(',')}{tiers}."
    yield short * (not rides_out)


def _modes(rules: Ruleset, _: bool) -> Iterator[str]:
    medals, most = rules.medals, rules.dashboard.stamina
    gold = f"Par {'+' if medals.gold > 0 else '−'} {abs(medals.gold)} s" if medals.gold else "Par"
    yield f"Spend a budget of {rules.builds.budget} on"
    yield f"A stage scores {listed(rules.cup.points)} points"
    yield f"never under {rules.cup.least_stamina}. Coasting can still take you up to {most}."
    yield f"{gold} or better is gold, up to {medals.silver} s over is silver"
    yield f"and up to {medals.bronze} s over is bronze"


def _has_flag(rules: Ruleset) -> bool:
    return rules.ramp.under_the_flag > 0 and not rules.race.ride_out


def _pushes(rules: Ruleset) -> bool:
    return rules.speed.max_push >= 2 and rules.speed.top >= 8


def _span(least: int, most: int) -> str:
    return f"{least}–{most}" if most > least else str(least) * (most == least)


def _efforts(most: int) -> str:
    return {0: "(not allowed)", 1: "1"}.get(most, f"1 to {most}")
