"""The solver's one-step transitions, against every outcome of the same action in the engine.

Each test makes up the times to go, so that any difference in the next state or its chance shows.
"""

from contextlib import suppress
from math import inf
from random import Random

import msgspec
import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from downhill.games.downhill.mountain.blueprint import HAZARDS, Blueprint
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Decline, Save, Scrub, Step
from downhill.games.downhill.rules.athletes import combined
from downhill.games.downhill.rules.brakes import cooled, tolerance_of
from downhill.games.downhill.rules.decisions import legal_actions
from downhill.games.downhill.rules.events import Changed, Mishap, Moved, Rolled
from downhill.games.downhill.rules.lookahead import after, moving
from downhill.games.downhill.rules.ruleset import Ruleset, Talents, standard_rules
from downhill.games.downhill.rules.state import Question
from downhill.games.downhill.rules.steering import counted_shifts
from downhill.games.downhill.solver.answers import Answers
from downhill.games.downhill.solver.axes import Axes
from downhill.games.downhill.solver.dashboards import NEVER, Marks, dashboards_at
from downhill.games.downhill.solver.dials import Dials
from downhill.games.downhill.solver.estimator import Estimator
from downhill.games.downhill.solver.induction import Induction
from downhill.games.downhill.solver.model import JOBS, Model, does
from downhill.games.downhill.solver.outcomes import simulate
from downhill.games.downhill.solver.steps import Steps
from downhill.games.downhill.table.wording import PLAIN
from tests.games.downhill.rules.rig import RULES, SECOND, Table, rider, tuned
from tests.games.downhill.rules.second.test_heading import HAIRPIN

SECTIONS = "speed", "gears", "heat", "steering", "wall", "wipeout", "hazards", "ramp", "tricks"
FROZEN = {1: RULES, 2: tuned("ramp", SECOND, dice_fewer=1, free_air=True)}
PERKS = {
    edition: [
        perk.talents
        for perks in (rules.rides, rules.perks, rules.upgrades)
        for perk in perks.values()
        if not counted_shifts(perk.talents)
    ]
    for edition, rules in ((it, standard_rules(it)) for it in FROZEN)
}
GAUGES = "hexes_left", "velocity", "left", "gear", "heat", "stamina", "adrenaline"
NEAR = ("G2", "H2", "I2", "G3", "H3", "I3")


def house_rules(rng, rules):
    """Return rules with a third of their numbers up to 2 off, in most of the sections."""

    def nudged(part):
        if isinstance(part, dict):
            return {key: nudged(each) for key, each in part.items()}
        if isinstance(part, tuple):
            return [nudged(each) for each in part]
        change = isinstance(part, int) and rng.random() < 1 / 3
        return max(part + rng.randint(-2, 2), 0) if change else part

    for section in SECTIONS:
        data = msgspec.to_builtins(rules)
        with suppress(msgspec.ValidationError):
            rules = msgspec.convert(data | {section: nudged(data[section])}, Ruleset)
    return rules


@st.composite
def races(draw, tokens=(), cards=(), where=NEAR, least_velocity=lambda rules: 1, rerolls=False):
    """A lone rider about to dial, in either edition and the only weather. Most have house rules."""
    # Hypothesis favours small numbers, and the rules bite at large ones.
    rng = Random(draw(st.integers(0, 2**32)))
    edition = rng.choice(list(FROZEN))
    rules = house_rules(rng, FROZEN[edition]) if rng.random() < 0.7 else FROZEN[edition]
    assume(least_velocity(rules) <= rules.speed.top)
    weather = rng.choice(list(rules.weathers))
    rules = replace(rules, ledger=replace(rules.ledger, clean_line=0))
    dashboard = replace(rules.dashboard, stamina=5, adrenaline=3 if rerolls else 0)
    rules = replace(rules, weathers={weather: rules.weathers[weather]}, dashboard=dashboard)
    talents = combined(Talents(), rng.sample(PERKS[edition], 3))
    card = rng.choice([None, *cards])
    at, place, token = rng.choice(NEAR[:3]), rng.choice(where), rng.choice(tokens or [None])
    assume(token != "chasm" or place != at)
    me = rider(
        at,
        hand=card if card in ("line", "save") else "",
        played=(card,) if card in ("lean", "stunt") else (),
        talents=talents,
        natural=talents,
        velocity=rng.randint(least_velocity(rules), rules.speed.top),
        gear=rng.randint(1, 3),
        heat=rng.randint(0, tolerance_of(rules, talents)),
        stamina=rng.randint(1, dashboard.stamina),
        adrenaline=rng.choice([0, 1, 2, 3, 3]) if rerolls else 0,
        integrity=99,
    )
    return Table(
        me,
        rules=rules,
        weather=weather,
        rows=9,
        drops={row: rng.choice([0, 0, 1, 2, 4]) for row in (3, 5)},
        corners=rng.choice([[], [(3, 4)], [(3, 4)], [(2, 3)]]),
        bend=rng.choice([-120, -60, 60, 120]),
        tokens={} if token in (None, "chasm") else {place: token},
        chasms=place if token == "chasm" else "",
    ).race, rng


class Solver:
    """The solver's parts, over made-up times: a weight for each gauge, and perhaps noise."""

    def __init__(self, race, weights, noise_seed=None):
        me, track = race.riders[0], race.track
        self.model = Model(race.rules, me.talents)
        held = [race.rules.cards[card] for card in (*race.hands[0], *me.played)]
        self.model.holds = {job: float(any(does(card, job) for card in held)) for job in JOBS}
        self.model.speed_cards = {(0,): 1.0}
        self.model.first_checks = 1.0
        # With a mark at every value, nothing is read between marks.
        most = race.rules.dashboard
        ranges = (0, self.model.tolerance), (1, most.stamina), (0, most.adrenaline)
        marks = Marks(*(tuple(range(low, high + 1)) for low, high in ranges))
        dashboards = self.model.dashboards = dashboards_at(marks)
        axes = self.axes = Axes(self.model)
        row, gear, _ = np.indices(axes.shape, sparse=True)
        values = axes.velocity[row], axes.left[row], gear, *np.array(dashboards.solved).T
        gauges = zip(GAUGES[1:], values, strict=True)
        times = sum(weights.get(name, 0) * gauge for name, gauge in gauges)
        by_hex = weights.get("hexes_left", 0) * np.array(track.hexes_left, float)
        if noise_seed is not None:
            noise = np.random.default_rng(noise_seed)
            times, by_hex = times + noise.random(axes.shape), by_hex + noise.random(len(by_hex))
        self.riding = [times.astype(np.float32) + np.float32(seconds) for seconds in by_hex]
        self.induction = solving = Induction(track, self.model, axes)
        for index in track.bottom_up:
            riding = self.riding[index]
            solving.resting[index] = riding[axes.stopped]
            solving.entering[index] = solving.surfaces.on_entry(track.hexes[index], riding, None)

    def read(self, times, me, left):
        row = self.axes.rows(me.velocity, left)
        return float(times[row, me.gear - 1] @ self.weights(me)) if row < len(times) else NEVER

    def weights(self, me):
        return self.model.dashboards.weights(me.heat, me.stamina, me.adrenaline)

    def time(self, race, left=None):
        """Return the made-up time of an engine's state, with what the ledger has charged."""
        me, ledger = race.riders[0], race.rules.ledger
        if me.down:
            me = replace(me, heat=cooled(race.rules, race.weather, me.heat))
        seconds = self.read(self.riding[me.hex], me, race.move.left if left is None else left)
        return seconds + me.wipeouts * (ledger.wipeout + ledger.round) - me.trick_seconds


def random_solver(race, rng):
    return Solver(race, {gauge: rng.gauss(0, 1) for gauge in GAUGES}, rng.getrandbits(32))


def part_way(race, rng):
    race = moving(race, 0)
    race.move.left = rng.randint(1, race.move.left)
    return race


def ends(race, action):
    """Yield each outcome with all its events. A Save is played, and a re-roll is not."""
    for p, then in after(race, 0, action, asking=True):
        if not then.question:
            yield p, then
            continue
        for share, end in ends(then, Save() if Save() in legal_actions(then, 0) else Decline()):
            end.events = then.events + end.events
            yield p * share, end


def mishaps(race):
    return {event.kind for event in race.events if isinstance(event, Mishap)}


def allowance(start, end):
    """Return how far each gauge may be off in one outcome, by the list in `solver/model.py`."""
    rules, me, happened = end.rules, end.riders[0], mishaps(end)
    origin = start.under(start.riders[0])
    changes = [event for event in end.events if isinstance(event, Changed)]
    first = next(end.track.hexes[e.hex] for e in end.events if isinstance(e, Moved))
    speed = 0
    if "drift" in happened:
        speed += sum(abs(it.by) for it in changes if it.cause in ("slope", "hairpin"))
    locked = rules.switches.ice_locks_on_entry and start.tokens.get(first.index) == "ice"
    if locked or start.on_ice(start.riders[0]):
        speed += rules.steering.hairpin_loss + origin.elevation - first.elevation
    allowed = {"velocity": speed, "left": speed}
    if "wall-hit" in happened:
        full = rules.wall.saved_velocity if "save" in me.played else rules.wall.velocity
        allowed = {"velocity": min(full, rules.speed.top) - me.velocity}
    if happened & {"wipeout", "crash"}:
        slid = any(isinstance(e, Moved) and e.how == "slide" for e in end.events)
        slowed = any(it.stat == "velocity" and it.cause in HAZARDS for it in changes)
        spread = max(rules.wipeout.stamina) - min(rules.wipeout.stamina)
        allowed = {"stamina": spread * bool(speed or slid or slowed)}
        if not any(isinstance(e, Rolled) and e.cause != "ice" for e in end.events):
            skid = slid or first.chasm
            allowed["stamina"] += rules.wipeout.catastrophic * skid
            allowed["hexes_left"] = 2 * slid
        if 0 < allowed["stamina"] >= me.stamina:
            # It may decide whether the rider is out, and those who are out have no Heat.
            allowed["heat"] = cooled(rules, end.weather, me.heat)
    return allowed


def check_steps(race, rng):
    race = part_way(race, rng)
    me, legal, here = race.riders[0], legal_actions(race, 0), race.under(race.riders[0])
    noisy = random_solver(race, rng)
    for way in here.steps:
        step = next((it for it in legal if isinstance(it, Step) and it.way == way), None)

        def solved(solver, way=way):
            return solver.read(solver.induction.step(here, way), me, race.move.left)

        if step is None:
            assert solved(noisy) == NEVER
            continue
        outcomes = [(p, end, allowance(race, end)) for p, end in ends(race, step)]
        if not any(any(allowed.values()) for _, _, allowed in outcomes):
            exact = sum(p * noisy.time(end) for p, end, _ in outcomes)
            assert solved(noisy) == pytest.approx(exact, abs=1e-3)
            continue
        for gauge in GAUGES:
            solver = Solver(race, {gauge: 1})
            exact = sum(p * solver.time(end) for p, end, _ in outcomes)
            bound = sum(p * allowed.get(gauge, 0) for p, _, allowed in outcomes)
            assert solved(solver) == pytest.approx(exact, abs=bound + 1e-3), (way, gauge)


@settings(max_examples=60)
@given(races(cards=("line", "lean", "save")))
def test_a_step(drawn):
    check_steps(*drawn)


@pytest.mark.parametrize("token", [*HAZARDS, "chasm"])
@settings(max_examples=25)
@given(data=st.data())
def test_a_step_beside_a_hazard(token, data):
    race, rng = data.draw(races(tokens=(token,), cards=("save",), where=NEAR + NEAR[3:]))
    # On ice, a Velocity that is a little off may put the skid on the other side of Terminal.
    rules, me = race.rules, race.riders[0]
    drop = race.under(me).elevation - race.track.named("1H4").elevation
    gap = me.velocity - rules.steering.terminal
    unsure = -drop <= gap < rules.hazards["ice"].friction + rules.steering.hairpin_loss
    assume(not (unsure and token == "ice"))
    check_steps(race, rng)


@pytest.mark.parametrize("talent", ["easy_shifts", "free_shifts"])
@settings(max_examples=15)
@given(drawn=races())
def test_a_cheap_shift_is_rated_between_a_first_shift_and_a_later_one(talent, drawn):
    race, rng = drawn
    race = part_way(race, rng)
    me = race.riders[0]
    me.talents = replace(me.talents, **{talent: 1})
    here, solver = race.under(me), random_solver(race, rng)
    way = next(way for way in here.steps if way != "ahead")
    times = []
    for shifts in (0, 1):
        race.move.shifts = shifts
        outcomes = list(ends(race, Step(way))) if Step(way) in legal_actions(race, 0) else []
        assume(not any(any(allowance(race, end).values()) for _, end in outcomes))
        times.append(sum(p * solver.time(end) for p, end in outcomes) if outcomes else NEVER)
    solved = solver.read(solver.induction.step(here, way), me, race.move.left)
    assert min(times) - 1e-3 <= solved <= min(max(times), times[0] + 1.4) + 1e-3


def with_best_answers(solver, race, action):
    """Return an action's made-up time, with the best trick and each re-roll that is worth it."""

    def time(then):
        if not then.question:
            return solver.time(then)
        return min(with_best_answers(solver, then, it) for it in legal_actions(then, 0))

    return sum(p * time(then) for p, then in after(race, 0, action, asking=True))


@settings(max_examples=40)
@given(races(tokens=("ramp",), cards=("stunt",), where=NEAR[3:], rerolls=True))
def test_a_jump(drawn):
    race, rng = drawn
    [ramp] = race.tokens
    origin = next(hex for hex in race.track.hexes if hex.steps.get("ahead") == ramp)
    race.riders[0].hex = origin.index
    assume(origin.corner == race.track.hexes[ramp].corner)
    check_jump(race, rng)


def check_jump(race, rng):
    race, origin = part_way(race, rng), race.under(race.riders[0])
    solver = random_solver(race, rng)
    solved = solver.read(solver.induction.step(origin, "ahead"), race.riders[0], race.move.left)
    assert solved == pytest.approx(with_best_answers(solver, race, Step("ahead")), abs=1e-3)


@settings(max_examples=40)
@given(races(cards=("lean",), least_velocity=lambda rules: rules.steering.high, rerolls=True))
def test_a_control_check_earns_adrenaline_and_may_be_rolled_again(drawn):
    race, rng = drawn
    me, steering = race.riders[0], race.rules.steering
    me.velocity = rng.randrange(steering.high, steering.terminal)
    assume(race.rules.wall.velocity <= me.velocity <= race.rules.speed.top)
    race = part_way(race, rng)
    here, solver = race.under(me), random_solver(race, rng)
    way = next(way for way in here.steps if way != "ahead")
    assume(Step(way) in legal_actions(race, 0))
    solved = solver.read(solver.induction.step(here, way), me, race.move.left)
    assert solved == pytest.approx(with_best_answers(solver, race, Step(way)), abs=1e-3)


@settings(max_examples=80)
@given(races(tokens=(None, None, "ice"), where=NEAR[:3], least_velocity=lambda rules: 0))
def test_a_dial(drawn):
    check_dial(*drawn)


def check_dial(race, rng):
    me, solver = race.riders[0], random_solver(race, rng)
    on_ice = race.on_ice(me)

    def time(end):
        velocity = end.riders[0].velocity
        overheated = "overheat" in mishaps(end)
        return inf if overheated else solver.time(end, velocity) if velocity else NEVER

    exact = min(sum(p * time(end) for p, end in ends(race, it)) for it in legal_actions(race, 0))
    dials = Dials(solver.model, solver.axes)
    times = (dials.on_ice if on_ice else dials.best)(solver.riding[me.hex])
    solved = times[me.velocity, me.gear - 1] @ solver.weights(me)
    assert solved - race.rules.ledger.round == pytest.approx(exact, abs=1e-2)


@settings(max_examples=25)
@given(races(least_velocity=lambda rules: rules.steering.terminal))
def test_a_scrub(drawn):
    check_scrub(*drawn)


def check_scrub(race, rng):
    race = part_way(race, rng)
    me, solver = race.riders[0], Solver(race, {"velocity": 9, "left": 1}, rng.getrandbits(32))
    _, end = next(ends(race, Scrub()))
    exact = solver.time(race) if mishaps(end) else solver.time(end, end.move.left)
    riding = solver.riding[me.hex].copy()
    for ending in (False, True):
        solver.induction.scrub(riding, anchor=0, ending=ending)
    assert solver.read(riding, me, race.move.left) == pytest.approx(exact, abs=1e-3)


@settings(max_examples=20)
@given(races(tokens=(None, "ice"), where=NEAR[:3]))
def test_the_bots_quick_estimates_read_the_state_that_the_engine_reaches(drawn):
    race, rng = drawn
    estimator = Estimator(race, 0)
    for dial in legal_actions(race, 0):
        outcomes = list(ends(race, dial))
        if not any("overheat" in mishaps(end) for _, end in outcomes):
            exact = sum(p * estimator.mid_move(moving(end, 0)) for p, end in outcomes)
            assert estimator.after_dial(race, dial) == pytest.approx(exact)
    race = part_way(race, rng)
    for step in (it for it in legal_actions(race, 0) if isinstance(it, Step)):
        seconds, _, known = Steps(estimator, race).at_best(step)
        _, end = next(ends(race, step))
        if known and not any(isinstance(event, Rolled) for event in end.events):
            assert seconds == estimator.mid_move(end)


@settings(max_examples=20)
@given(races(tokens=("ramp",), cards=("stunt",), where=NEAR[3:], rerolls=True))
def test_the_formula_for_a_trick_agrees_with_playing_it(drawn):
    race, rng = drawn
    [ramp] = race.tokens
    race.riders[0].hex = next(h.index for h in race.track.hexes if h.steps.get("ahead") == ramp)
    flying = next(after(part_way(race, rng), 0, Step("ahead"), asking=True))[1]
    assume(flying.question and flying.question.about == "trick")
    check_answers(flying)


@settings(max_examples=20)
@given(races(least_velocity=lambda rules: rules.contact.velocity, rerolls=True))
def test_the_formula_for_contact_agrees_with_playing_it(drawn):
    race, rng = drawn
    race = part_way(race, rng)
    assume(race.riders[0].stamina > race.rules.contact.stamina)
    race.question = Question("contact", 0)
    check_answers(race)


def check_answers(race):
    """Estimates need only compare within a decision, so each is taken beside the first."""
    estimator = Estimator(race, 0)
    ranking = Answers(estimator, race).rank(legal_actions(race, 0))
    played = [simulate(estimator, race, answer, asking=True) for _, answer in ranking]
    gaps = [seconds - ranking[0][0] for seconds, _ in ranking]
    assert gaps == pytest.approx([seconds - played[0] for seconds in played], abs=0.05)


def staged(at, velocity, talents=PLAIN, **options):
    """A lone rider under the second edition, so that each of its changes is sure to come up."""
    rules = tuned("ledger", FROZEN[2], clean_line=0)
    rules = tuned("dashboard", rules, stamina=5, adrenaline=0)
    rules = replace(rules, weathers={"dry-hardpack": rules.weathers["dry-hardpack"]})
    gauges = {"velocity": velocity, "gear": 2, "heat": 1, "stamina": 3, "integrity": 99}
    me = rider(at, talents=talents, natural=talents, **gauges)
    return Table(me, rules=rules, rows=9, **options).race, Random(velocity)


@pytest.mark.parametrize("velocity", [9, 10])
@pytest.mark.parametrize("at", ["1H1", "1H2", "1I3", "1J4"])
def test_a_bend(at, velocity):
    check_steps(*staged(at, velocity, track=Track(Blueprint("Test", (HAIRPIN,)))))


@pytest.mark.parametrize("velocity", [5, 8, 10])
def test_the_shift_out_of_the_gate(velocity):
    race, rng = staged("H2", velocity)
    [race.riders[0].hex] = [it.index for it in race.track.hexes if it.start and len(it.steps) > 1]
    check_steps(race, rng)


@pytest.mark.parametrize("velocity", [5, 8, 10])
@pytest.mark.parametrize("at", ["G2", "H2"])
def test_a_corner_that_counts_as_green(at, velocity):
    check_steps(*staged(at, velocity, Talents(always_apex=True), corners=[(3, 4)], bend=120))


@pytest.mark.parametrize("hazard", ["mud", "scree"])
def test_a_hazard_without_its_friction(hazard):
    check_steps(*staged("H2", 6, Talents(ignores_friction=True), tokens={"H3": hazard}))


@pytest.mark.parametrize("velocity", [10, 11])
def test_a_scrub_that_keeps_the_distance(velocity):
    check_scrub(*staged("H2", velocity, Talents(scrub_keeps_distance=True)))


@pytest.mark.parametrize("velocity", range(0, 12, 2))
def test_a_dial_with_recovery(velocity):
    check_dial(*staged("H2", velocity, Talents(recovery=2)))


@pytest.mark.parametrize("velocity", [5, 8, 10])
def test_a_jump_with_fewer_dice(velocity):
    check_jump(*staged("H2", velocity, tokens={"H3": "ramp"}))
