"""The coach's words: what a choice is, why it is good, and how another falls short."""

from itertools import pairwise

from downhill.formats.chances import percent
from downhill.games.downhill.coach.plans import Plan
from downhill.games.downhill.coach.rivals import closing_moves, opening_moves, rival_faults
from downhill.games.downhill.rules.actions import Action, Decline, Dial, Play
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import turn
from downhill.games.downhill.table.commentary import dial_text
from downhill.games.downhill.table.forecast import dial_odds, draft_range
from downhill.games.downhill.table.questions import describe_answer


def name_of(race: Race, seat: int, action: Action) -> str:
    """Return the name of a dial, some cards or the answer to a question."""
    if isinstance(action, Dial):
        return dial_text(action).capitalize()
    if isinstance(action, Play):
        cards = " and ".join(race.rules.cards[card].name for card in action.cards)
        discard = f", discard {race.rules.cards[action.discard].name}" if action.discard else ""
        return f"Play {cards or 'nothing'}{discard}"
    assert race.question is not None
    return describe_answer(race, race.riders[seat], race.question, action)[0]


def name_of_line(plan: Plan) -> str:
    end = plan.start.track.hexes[plan.line.hex]
    if plan.line.actions == (Decline(),):
        return "Stop here"
    if _may_stop_elsewhere(plan):
        aim = "the line" if end.finish else f"{end.lane.title()} ({end.name})"
        return f"Aim for {aim}"
    if end.finish:
        return "Ride over the line"
    return f"Gain {_ground(plan)}, ending on {end.lane.title()} ({end.name})"


def merits(plan: Plan) -> str:
    """Describe the round as the plan has it, saying what depends on dice, rivals or tokens."""
    race, line = plan.start, plan.line
    then = line.rider
    hexes = [race.track.hexes[index] for index in plan.path]
    doings = []
    if plan.cards and plan.cards.cards:
        doings.append("play " + " and ".join(race.rules.cards[c].name for c in plan.cards.cards))
    doings += opening_moves(plan)
    doings.append(f"gain {_count(_ground(plan), 'hex', 'hexes')}")
    for origin, target in pairwise(hexes):
        if corner := turn(race.track, origin, target):
            kind = "hairpin" if corner.hairpin else "corner"
            doings.append(f"take the {kind} on {target.lane.title()}")
    doings += ["hit the ramp"] * plan.jumps + ["cross the line"] * (then.status == "finished")
    doings = list(dict.fromkeys(doings + closing_moves(plan)))
    story = doings[0] if len(doings) == 1 else f"{', '.join(doings[:-1])} and {doings[-1]}"
    risk = 1 - line.odds.clean
    aim = "aim to " * _may_stop_elsewhere(plan)
    text = _sentence(plan, f"you {aim}{story}, with {_risk(risk)}{' of a mishap' * (risk > 1e-9)}")
    if not line.complete and line.branches:
        return f"{text} A face-down token may leave more to ride."
    if any(rider.status == "finished" for rider in plan.endings):
        return text
    stamina, *others = {rider.stamina - race.riders[plan.seat].stamina for rider in plan.endings}
    change = f", {abs(stamina)} Stamina {'up' if stamina > 0 else 'down'}"
    legs = change if stamina and not others else ""
    doubt = ", depending on a face-down token" * _is_open(plan)
    lead = "If it comes off, that" if risk > 1e-9 else "That"
    return f"{text} {lead} leaves you at Velocity {_velocity(plan)}{legs}{doubt}."


def shortfall(plan: Plan, best: Plan) -> str:
    """Name the one or two things that weigh most against a plan, beside the best."""
    if "overheat" in (mishaps := _of_the_dial(plan)) and "overheat" not in _of_the_dial(best):
        return f"Overheats the brakes, with {_risk(mishaps.get('wipeout', 0))} of a blowout."
    mine, theirs = plan.line.rider, best.line.rider
    odds, ideal = plan.line.odds, best.line.odds
    ground = _ground(best) - _ground(plan)
    stamina, heat = theirs.stamina - mine.stamina, mine.heat - theirs.heat
    speed = mine.velocity - theirs.velocity
    pace = f"ends too {'fast' if speed > 0 else 'slow'} for what follows"
    pace += f" (Velocity {_velocity(plan)})" * plan.line.complete
    about = "about " * any(_is_open(it) or bool(_proviso(it)) for it in (plan, best))
    short = theirs.status == "finished" and all(it.status == "riding" for it in plan.endings)
    trick = (_trick_bonus(best) - _trick_bonus(plan)) * (plan.jumps and best.jumps)
    faults = [
        (10.0 * short, "stops short of the line"),
        (35 * (odds.wipeout - ideal.wipeout), f"risks a wipeout ({percent(odds.wipeout)})"),
        (15 * (odds.wall - ideal.wall), f"risks a wall hit ({percent(odds.wall)})"),
        (6 * (odds.upset - ideal.upset), f"risks losing control ({percent(odds.upset)})"),
        (1.3 * ground, f"gains {about}{_count(ground, 'hex', 'hexes')} less"),
        (1.2 * stamina, f"leaves {about}{stamina} less Stamina"),
        (0.5 * heat, f"leaves {about}{heat} more Heat in the brakes"),
        (5.0 * (best.jumps - plan.jumps), "misses the jump"),
        (1.5 * trick, "makes the trick harder"),
        *rival_faults(plan, best),
        (0.7 * abs(speed) * (mine.status == "riding"), pace),
        (0.4 * (len(mine.played) - len(theirs.played)), "spends a card worth keeping"),
        (0.3 * (mine.gear != theirs.gear), f"gear {theirs.gear} suits what follows better"),
        (0.2 * (plan.line.hex != best.line.hex), "ends in a worse place for what follows"),
        (0.1, "a little less to work with next round"),
    ]
    (most, first), (next_most, second) = sorted(faults, reverse=True)[:2]
    text = f"{first}, and {second}" if next_most > max(most / 2, 0.5) else first
    return _sentence(plan, text)


def _of_the_dial(plan: Plan) -> dict[str, float]:
    """Return the chance of each mishap that comes before the plan's line."""
    return dial_odds(plan.start, plan.seat, plan.dial).mishaps if plan.dial else {}


def _sentence(plan: Plan, clause: str) -> str:
    text = _proviso(plan) + clause
    return f"{text[0].upper()}{text[1:]}."


def _proviso(plan: Plan) -> str:
    """Return the Velocity that the plan assumes of its dial as a condition, unless it is sure."""
    if plan.dial is None:
        return ""
    odds = dial_odds(plan.start, plan.seat, plan.dial)
    velocity = odds.likeliest.riders[plan.seat].velocity
    if plan.dial.effort == "draft":
        least, most = draft_range(plan.start, plan.seat, plan.dial).velocity
        return f"if the draft gives Velocity {velocity} (of {least} to {most}): " * (least < most)
    chance = percent(dict(odds.velocities)[velocity])
    return f"if the dice give Velocity {velocity} ({chance}): " * (len(odds.velocities) > 1)


def _is_open(plan: Plan) -> bool:
    """Return whether a face-down token may change how the plan ends."""
    return len({(it.hex, it.velocity, it.stamina, it.heat) for it in plan.endings}) > 1


def _may_stop_elsewhere(plan: Plan) -> bool:
    return len({rider.hex for rider in plan.endings}) > 1


def _velocity(plan: Plan) -> str:
    speeds = [rider.velocity for rider in plan.endings]
    return str(speeds[0]) if min(speeds) == max(speeds) else f"{min(speeds)} to {max(speeds)}"


def _ground(plan: Plan) -> int:
    hexes_left = plan.start.track.hexes_left
    return hexes_left[plan.path[0]] - hexes_left[plan.path[-1]]


def _trick_bonus(plan: Plan) -> int:
    return sum(plan.start.rules.cards[card].trick for card in plan.line.rider.played)


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _risk(chance: float) -> str:
    """
    >>> [_risk(chance) for chance in (0, 0.25, 0.11, 0.82, 0.999)]
    ['no risk', 'a 25% risk', 'an 11% risk', 'an 82% risk', 'a >99% risk']
    """
    if chance <= 1e-9:
        return "no risk"
    figure = percent(chance)
    return f"{'an' if figure.startswith(('8', '11%', '18%')) else 'a'} {figure} risk"
