"""The coach's words: what a choice is, why it is good, and how another falls short."""

from itertools import pairwise

from downhill.games.downhill.coach.plans import Plan
from downhill.games.downhill.rules.actions import Action, Dial, Play
from downhill.games.downhill.rules.events import Collided
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import turn
from downhill.games.downhill.table.commentary import dial_text
from downhill.games.downhill.table.questions import describe_answer


def name_of(race: Race, seat: int, action: Action) -> str:
    """For a dial, some cards or the answer to a question."""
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
    if end.finish:
        return "Ride over the line"
    return f"Gain {_ground(plan)}, ending on {end.lane.title()} ({end.name})"


def merits(plan: Plan) -> str:
    """What the round looks like if this plan is followed."""
    race, line = plan.start, plan.line
    before, then = race.riders[plan.seat], line.rider
    hexes = [race.track.hexes[index] for index in plan.path]
    doings = []
    if plan.cards and plan.cards.cards:
        doings.append("play " + " and ".join(race.rules.cards[c].name for c in plan.cards.cards))
    doings.append(f"gain {_count(_ground(plan), 'hex', 'hexes')}")
    for origin, target in pairwise(hexes):
        if corner := turn(race.track, origin, target):
            kind = "hairpin" if corner.hairpin else "corner"
            doings.append(f"take the {kind} on {target.lane.title()}")
    doings += ["hit the ramp"] * plan.jumps + ["cross the line"] * (then.status == "finished")
    doings = list(dict.fromkeys(doings))
    story = doings[0] if len(doings) == 1 else f"{', '.join(doings[:-1])} and {doings[-1]}"
    risk = 1 - line.odds.clean
    safety = f"a {_percent(risk)} risk" if risk > 1e-9 else "no risk"
    if then.status == "finished":
        return f"You {story}, with {safety}."
    stamina = then.stamina - before.stamina
    legs = f", {abs(stamina)} Stamina {'up' if stamina > 0 else 'down'}" if stamina else ""
    return f"You {story}, with {safety}. That leaves you at Velocity {then.velocity}{legs}."


def shortfall(plan: Plan, best: Plan) -> str:
    """The one or two things that weigh most against a plan, beside the best."""
    mine, theirs = plan.line.rider, best.line.rider
    odds, ideal = plan.line.odds, best.line.odds
    ground = _ground(best) - _ground(plan)
    stamina, heat = theirs.stamina - mine.stamina, mine.heat - theirs.heat
    speed = mine.velocity - theirs.velocity
    pace = f"ends too {'fast' if speed > 0 else 'slow'} for what follows (Velocity {mine.velocity})"
    faults = [
        (35 * (odds.wipeout - ideal.wipeout), f"risks a wipeout ({_percent(odds.wipeout)})"),
        (15 * (odds.wall - ideal.wall), f"risks a wall hit ({_percent(odds.wall)})"),
        (6 * (odds.upset - ideal.upset), f"risks losing control ({_percent(odds.upset)})"),
        (1.3 * ground, f"gains {_count(ground, 'hex', 'hexes')} less"),
        (1.2 * stamina, f"leaves {stamina} less Stamina"),
        (0.5 * heat, f"leaves {heat} more Heat in the brakes"),
        (5.0 * (best.jumps - plan.jumps), "misses the jump"),
        (1.0 * (_contacts(plan) - _contacts(best)), "runs into a rival"),
        (0.7 * abs(speed) * (mine.status == "riding"), pace),
        (0.4 * (len(mine.played) - len(theirs.played)), "spends a card worth keeping"),
        (0.3 * (mine.gear != theirs.gear), f"gear {theirs.gear} suits what follows better"),
        (0.2 * (plan.line.hex != best.line.hex), "ends in a worse place for what follows"),
        (0.1, "a little less to work with next round"),
    ]
    (most, first), (next_most, second) = sorted(faults, reverse=True)[:2]
    text = f"{first}, and {second}" if next_most > max(most / 2, 0.5) else first
    return f"{text[0].upper()}{text[1:]}."


def _ground(plan: Plan) -> int:
    hexes_left = plan.start.track.hexes_left
    return hexes_left[plan.path[0]] - hexes_left[plan.path[-1]]


def _contacts(plan: Plan) -> int:
    return sum(isinstance(event, Collided) for event in plan.line.events)


def _count(number: int, one: str, many: str) -> str:
    return f"{number} {one if number == 1 else many}"


def _percent(chance: float) -> str:
    """
    >>> _percent(0.001), _percent(0.25)
    ('1%', '25%')
    """
    return f"{max(round(100 * chance), 1)}%"
