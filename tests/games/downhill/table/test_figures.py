"""Whatever happens on the mountain lies within what its prompt showed."""

import re
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import asdict, replace

from downhill.engine.chance import RandomChance
from downhill.games.downhill.modes.arranging import deal_athletes
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.actions import Contact, Decline, Dial, Play, Scrub, Step, Trick
from downhill.games.downhill.rules.decisions import legal_actions, resolve
from downhill.games.downhill.rules.dials import declare
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.table.choices import Setting
from tests.games.downhill.adapter import DownhillAdapter, flat_out
from tests.games.downhill.positions import GAME, PLUGIN, TRACKS
from tests.games.downhill.rules.rig import Table, at_cards, moving, rider, tuned
from tests.games.house import house_rules

SECTIONS = "speed", "gears", "heat", "steering", "wall", "hazards", "ramp", "draft", "contact"
STAYING_UP = {"overheat", "brake-failure"}
DRAFT = Dial(3, "draft")


def prompt_of(race, seat=0):
    return PLUGIN.presenter.prompt(GAME.view(race, seat))


def setting_of(race, dial, seat=0):
    return next(it for it in prompt_of(race, seat).dials if it.action == dial)


def mishaps_of(race, seat):
    return {e.kind for e in race.events if isinstance(e, ev.Mishap) and e.seat == seat}


def within(span, figure):
    return span[0] <= figure <= span[1]


def check_dial(race, seat, setting, rng):
    """Declare it beside any dials of the rivals'."""
    before, race = race.riders[seat], race.copy()
    for other in GAME.deciders(race):
        race.dials[other] = rng.choice(GAME.actions(race, other))
    race.dials[seat] = setting.action
    declare(race, RandomChance(rng.getrandbits(32)))
    then, mishaps = race.riders[seat], mishaps_of(race, seat)
    assert mishaps <= setting.mishaps.keys()
    if "overheat" in mishaps:
        # The dial shows the Heat that does it, and not what is left once the gauge is reset.
        assert before.heat + setting.heat > race.rules.tolerance(before.talents)
    else:
        assert then.heat - before.heat == setting.heat
    if draft := setting.draft:
        assert within(draft.velocity, then.velocity)
        assert within(draft.stamina, then.stamina - before.stamina)
    else:
        assert then.velocity in dict(setting.velocities)
        assert then.stamina - before.stamina == setting.stamina or "wipeout" in mishaps


def ride(race, actions, chance):
    """Return the race after those actions, or as many as luck allows, with all their events."""
    seat, race = race.move.seat, race.copy()
    for action in actions:
        legal = legal_actions(race, seat)
        if action not in legal and isinstance(action, Step):
            action = next((a for a in legal if isinstance(a, Step) and a.way == action.way), None)
        if action is None or mishaps_of(race, seat) - STAYING_UP:
            break
        if action in legal:
            resolve(race, seat, action, chance)
        while question := race.question:
            answer = Contact(pay=True) if question.about == "contact" else Decline()
            resolve(race, question.seat, answer, chance)
    return race


def check_line(race, line, chance):
    if payment := line.keeping_lines:
        assert "line" not in payment.cards
        check_line(race, replace(line, **asdict(payment), keeping_lines=None), chance)
    seat, odds, other = race.move.seat, line.odds, line.otherwise
    end = ride(race, line.actions, chance)
    before, then, mishaps = race.riders[seat], end.riders[seat], mishaps_of(end, seat)
    if mishaps & {"wipeout", "crash"}:
        assert odds.wipeout > 0
    else:
        assert (odds.wall if "wall-hit" in mishaps else odds.upset if mishaps else odds.clean) > 0
    if mishaps - STAYING_UP:
        return
    assert end.move.left <= end.move.spare or not line.complete
    stamina, heat = then.stamina - before.stamina, then.heat - before.heat
    drawn = [line.hex, line.velocity, line.stamina, line.heat]
    if [then.hex, then.velocity, stamina, heat] != drawn:
        assert then.hex in other.hexes
        assert within(other.velocity, then.velocity)
        assert within(other.stamina, stamina)
        assert within(other.heat, heat)


def check_cards(race, seat, play, chance):
    forecast, race = play.forecast, race.copy()
    resolve(race, seat, play.action, chance)
    assert race.riders[seat].velocity == forecast.velocity
    race.phase, race.move = "move", replace(race.move, seat=seat, left=forecast.velocity, spare=0)
    race.move.shifts = race.move.corners = 0
    path = []
    while race.move.left and (
        steps := [a for a in legal_actions(race, seat) if a == Step("ahead")]
    ):
        target = race.under(race.riders[seat]).steps["ahead"]
        for corner in (it for it in forecast.corners if it.hex == target):
            velocity = race.riders[seat].velocity
            assert velocity == corner.velocity if corner.sure else velocity <= corner.velocity
        race = ride(race, steps, chance)
        if mishaps_of(race, seat):
            return
        path += [event.hex for event in race.events if isinstance(event, ev.Moved)]
    if forecast.sure:
        assert tuple(path) == forecast.path[: len(path)]


def check_answer(race, seat, answer, chance):
    before, race = race.riders[seat], race.copy()
    race.move.todo = ()
    resolve(race, seat, answer.action, chance)
    changes = [e for e in race.events if isinstance(e, ev.Changed) and e.seat == seat]
    for amount, stat in re.findall(r"(?:Spend |−)(\d+) (Stamina|Integrity|Adr\w+)", answer.detail):
        assert -sum(e.by for e in changes if e.stat == stat.lower() and e.by < 0) == int(amount)
    for velocity in re.findall(r"Velocity (\d+)", answer.detail):
        assert race.riders[seat].velocity == int(velocity)
    if (
        isinstance(answer.action, Trick)
        and race.riders[seat].wipeouts == before.wipeouts
        and not race.question
    ):
        boost = sum(e.by for e in changes if (e.stat, e.cause) == ("velocity", "trick"))
        assert boost == sum(map(int, re.findall(r"\+(\d+) Velocity", answer.detail)))


def some(things, rng):
    return rng.sample(things, min(len(things), 8))


@settings(max_examples=15)
@given(
    house_rules(standard_rules(), *SECTIONS),
    st.sampled_from(TRACKS),
    st.sampled_from([0, 3, 10]),
    st.integers(0, 9999),
)
def test_whatever_happens_lies_within_what_the_prompt_showed(rules, track, sight, seed):
    rng, chance = Random(seed), RandomChance(seed)
    rules = replace(rules, race=replace(rules.race, sight=sight))
    setup = Setup(PLUGIN.tracks.find(track, rng), deal_athletes(3, rng))
    race, _ = GAME.start(replace(setup, rules=rules), chance)
    for _ in range(150):
        if not (deciders := GAME.deciders(race)):
            break
        seat = deciders[0]
        if race.question or rng.random() < 0.15:
            prompt = prompt_of(race, seat)
            stranger = DownhillAdapter().with_other_secrets(race, {seat}, rng)
            if rng.random() < 0.2:
                assert msgspec.json.encode(prompt_of(stranger, seat)) == msgspec.json.encode(prompt)
            for setting in (it for it in getattr(prompt, "dials", []) if isinstance(it, Setting)):
                check_dial(race, seat, setting, rng)
            for play in getattr(prompt, "plays", []):
                check_cards(race, seat, play, chance)
            lines = [
                line for to_a_hex in getattr(prompt, "lines", {}).values() for line in to_a_hex
            ]
            offered = [offer.line for offer in getattr(prompt, "offers", [])]
            for line in some(lines, rng) * 3 + offered + getattr(prompt, "steps", []):
                check_line(race, line, chance)
            for answer in getattr(prompt, "answers", []):
                check_answer(race, seat, answer, chance)
        action = flat_out(GAME.view(race, seat), GAME.actions(race, seat), rng)
        race, _ = GAME.apply(race, seat, action, chance)


def slipstream():
    """I can draft a rival, who can draft another."""
    return Table(
        rider("H2", velocity=6, gear=3, stamina=5),
        rider("H4", velocity=8, gear=3, heat=6),
        rider("H6", velocity=11, gear=3),
    )


def test_a_draft_shows_every_velocity_that_the_rivals_dials_can_give():
    race, rng = slipstream().race, Random(1)
    setting = setting_of(race, DRAFT)
    draft = setting.draft
    assert (draft.rival, draft.velocity, draft.stamina) == (1, (3, 12), (0, 1))
    for _ in range(200):
        check_dial(race, 0, setting, rng)


def test_a_draft_says_nothing_of_the_dial_that_the_rival_has_locked():
    def shown(dial):
        table = slipstream()
        table.do(dial, seat=1)
        return msgspec.json.encode(prompt_of(table.race))

    assert shown(Dial(3, "brake", 5)) == shown(Dial(3, "push", 3))


BEFORE_A_CORNER = {"spots": dict.fromkeys(["G4", "H4", "I4"], "mud roots"), "corners": [(9, 10)]}


def test_a_whole_line_over_mud_or_roots_counts_the_corner_that_roots_lead_into():
    table = moving(rider("H2", velocity=8, gear=3), **BEFORE_A_CORNER)
    lines = [line for each in prompt_of(table.race).lines.values() for line in each]
    straight = [it for it in lines if it.complete and set(it.actions) == {Step("ahead")}]
    (line,) = straight
    assert len(line.actions) == 8
    other = line.otherwise
    assert (other.tokens, other.hexes, other.left) == (("mud",), (table.index("H7"),), 0)
    assert (line.velocity, other.velocity) == (8, (5, 5))
    assert other.chance == pytest.approx(1 / 2 * 5 / 6)
    red = moving(rider("I2", velocity=8, gear=3), **BEFORE_A_CORNER)
    assert prompt_of(red.race).lines[red.index("I10")][0].odds.wall > 0
    for seed in range(10):
        for each in lines:
            check_line(table.race, each, RandomChance(seed))


def test_a_scrub_that_mud_makes_needless_leaves_the_rest_of_the_line_in_the_odds():
    table = moving(rider("H2", velocity=11, gear=3), **BEFORE_A_CORNER)
    lines = [line for each in prompt_of(table.race).lines.values() for line in each]
    assert any(Scrub() in line.actions for line in lines)
    for seed in range(10):
        for line in lines:
            check_line(table.race, line, RandomChance(seed))


def test_a_forecast_over_a_face_down_token_is_the_fastest_and_says_that_it_is_unsure():
    table = at_cards(rider("H2", velocity=8, gear=3), **BEFORE_A_CORNER)
    (play,) = prompt_of(table.race).plays
    assert play.action == Play()
    (corner,) = play.forecast.corners
    assert (corner.velocity, corner.this_move, corner.sure) == (8, True, False)
    assert not play.forecast.sure


def test_a_corners_price_is_the_house_rules():
    rules = tuned("steering", strain_stamina=3)
    table = at_cards(rider("I2", velocity=5), corners=[(4, 5)], rules=rules)
    (corner,) = prompt_of(table.race).plays[0].forecast.corners
    assert (corner.strain, corner.stamina) == ("pay", 3)
