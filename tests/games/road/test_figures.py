"""Whatever happens in a road race lies within what its prompt showed."""

from collections import Counter
from functools import partial
from random import Random

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from downhill.engine.chance import RandomChance
from downhill.engine.odds import outcomes
from downhill.games import PLUGINS
from downhill.games.road.game import foresee
from downhill.games.road.rules import events as ev
from downhill.games.road.rules.actions import Eat, Hold, Orders, Ride
from downhill.games.road.rules.ruleset import Ruleset
from downhill.games.road.table.fares import Outlook
from tests.games.house import house_rules
from tests.games.road.stage import GAME, LEADER, RIVAL, ROULEUR, SIT, Stage, tile

PLUGIN = PLUGINS["road"]
COURSES = [course.id for course in PLUGIN.tracks.listing()]
PURSUE = Orders((), True)


def prompt_of(race):
    (seat,) = GAME.deciders(race)
    return PLUGIN.presenter.prompt(GAME.view(race, seat))


def offered(prompt, action):
    (mover,) = (it for it in prompt.movers if any(m.action == action for m in it.moves))
    return mover.rider, next(move for move in mover.moves if move.action == action)


def gains(told, rider, *causes):
    return sum(
        e.by for e in told if isinstance(e, ev.Energy) and e.rider == rider and e.cause in causes
    )


def check_move(race, prompt, action, told):
    """`told` is the move's own events. Returns the risks that came true."""
    rider, move = offered(prompt, action)
    least, most = move.energy
    change = gains(told, rider, "move", "recovery", "heat")
    assert least <= change <= most
    if not any("hidden weather" in note for note in move.notes):
        assert least == most == sum(amount for _, amount in move.parts)
    rode = [e.start + len(e.path) for e in told if isinstance(e, ev.Rode)]
    assert (rode or [race.riders[rider].row]) == [move.row]
    befell = {e.what for e in told if isinstance(e, ev.Befell)}
    risks = {name for name, what in (("Fall", "fell"), ("Puncture", "punctured")) if what in befell}
    if not risks:
        wheels = [e.wheel for e in told if isinstance(e, ev.Sheltered)]
        assert (wheels or [None]) == [move.wheel]
        assert ("rejoined" in befell) == ("Rejoins the peloton" in move.notes)
    shown = {risk.name: risk.text for risk in move.risks}
    if any(isinstance(e, ev.Rolled) and e.risk == "crack" and not e.safe for e in told):
        risks.add("Crack")
        cost, said = -gains(told, rider, "crack"), int(shown["Crack"].split()[-3])
        assert cost <= said if "up to" in shown["Crack"] else cost == said
    assert risks <= shown.keys()
    return risks


def check_orders(prompt, race, orders, told):
    for fares in prompt.fares:
        rider = fares.rider
        outlook = fares.outlooks[race.riders[rider].kind in orders.front][orders.pursue]
        if ev.Befell(rider, "dropped") in told:
            assert outlook.dropped[1] > 0
        else:
            least, most = outlook.energy
            assert least <= -gains(told, rider, "peloton") <= most
            assert outlook.dropped[0] < 1


@settings(max_examples=25)
@given(house_rules(Ruleset()), st.sampled_from(COURSES), st.integers(2, 4), st.integers(0, 9999))
def test_whatever_happens_lies_within_what_the_prompt_showed(rules, course, teams, seed):
    rng, chance = Random(seed), RandomChance(seed)
    setup = PLUGIN.setup_from_lobby(teams, {"track": course}, rng)
    race, _ = GAME.start(replace(setup, rules=replace(rules, weather_tokens=6)), chance)
    race.feed = tuple((rng.randint(1, 9),) for _ in race.riders)
    for rider in race.riders:
        rider.energy = rng.randint(0, rider.energy)
    # Orders are chosen at the first prompt of a turn, and only again if a rival attacks.
    first_prompts, given_orders, checked = {}, [], 0
    for _ in range(150):
        if not (deciders := GAME.deciders(race)):
            break
        (seat,) = deciders
        prompt, actions = prompt_of(race), GAME.actions(race, seat)
        action = rng.choice([it for it in actions if not isinstance(it, Eat) or rng.random() < 0.1])
        if Hold() in actions and rng.random() < 0.8:
            action = Hold()
        if isinstance(action, Hold):
            first_prompts[str(prompt.moment)] = prompt
        elif isinstance(action, Eat):
            first_prompts.clear()
            given_orders = [each for each in given_orders if each[0] != seat]
        elif isinstance(action, Orders):
            first = first_prompts.get(str(prompt.moment), prompt)
            given_orders += [(seat, prompt, action), (seat, first, action)]
        else:
            luck = RandomChance(rng.getrandbits(32))
            check_move(race, prompt, action, foresee(GAME.view(race, seat), action, luck))
            checked += 1
        race, told = GAME.apply(race, seat, action, chance)
        if any(isinstance(event, ev.PelotonMoved) for event in told):
            for _, shown, orders in given_orders:
                check_orders(shown, race, orders, told)
                checked += 1
            given_orders = []
    assert checked


def test_orders_count_the_pursuits_that_rivals_may_still_make():
    stage = Stage().begin()
    prompt = prompt_of(stage.race)
    assert prompt.rival_pursuits == 1
    front = prompt.fares[2].outlooks[True]
    assert [outlook.energy for outlook in front] == [(1, 8), (3, 11)]
    stage.peloton("5", orders=(Orders(("climber",), True), PURSUE))
    assert stage.spent(2) == 11


def test_the_last_team_to_give_orders_has_no_rivals_pursuit_to_fear():
    prompt = prompt_of(Stage().play(Hold()).play(Hold()).play(SIT).race)
    assert prompt.rival_pursuits == 0
    assert prompt.fares[2].outlooks[True][False] == Outlook((1, 5), (0, 0))


def test_a_place_that_may_drop_the_rider_shows_its_cost_too():
    outlook = prompt_of(Stage().set(2, energy=4).begin().race).fares[2].outlooks[True][False]
    assert outlook.energy == (1, 3)
    assert outlook.dropped == pytest.approx((3 / 12, 8 / 12))


def test_the_tile_that_the_heat_cashes_is_in_the_sums():
    stage = Stage(weather={2: "heat"}).put(ROULEUR, 10, energy=5)
    stage.race.feed = ((6, 2), *stage.race.feed[1:])
    _, move = offered(prompt_of(stage.begin().race), Ride("rouleur", 6, 1))
    assert move.parts == [("3 paid squares", -5), ("Feed tile, cashed by the heat", 6)]
    assert move.energy == (1, 1)
    assert stage.ride(6)[ROULEUR].energy == 6


def test_a_move_into_hidden_weather_shows_its_whole_range_and_its_exact_odds():
    slope = tile("mountain", "..x..", category=1)
    stage = Stage(slope, weather={2: None, 3: None}).put(ROULEUR, 9, energy=30)
    stage.race.feed = ((4,), *stage.race.feed[1:])
    race = stage.begin().race
    prompt, view = prompt_of(race), GAME.view(race, 0)
    for move in prompt.movers[0].moves[1::4]:
        odds, changes = Counter(), set()
        for p, told in outcomes(partial(foresee, view, move.action)):
            odds.update(dict.fromkeys(check_move(race, prompt, move.action, told), p))
            changes.add(gains(told, ROULEUR, "move", "recovery", "heat"))
        assert move.energy == (min(changes), max(changes))
        assert {risk.name: risk.chance for risk in move.risks} == pytest.approx(odds)
    assert len(changes) > 1
    assert odds.keys() == {"Crack", "Fall"}


def test_a_prompt_is_the_same_whatever_a_rivals_tiles_are_worth():
    def shown(worth):
        stage = Stage(weather={2: "heat"}).put(LEADER, 10).put(RIVAL, 9)
        stage.race.feed = ((), (3,), (), (worth,), (), ())
        return msgspec.json.encode(prompt_of(stage.begin().race))

    assert shown(2) == shown(6)


def test_a_weather_tokens_words_follow_the_house_rules():
    race = Stage().race
    race.rules = replace(race.rules, heat_from=9)
    assert "9 or more" in PLUGIN.presenter.tell(ev.Revealed(0, "heat"), race, "AB").text
