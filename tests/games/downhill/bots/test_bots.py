from random import Random

import pytest
from msgspec.structs import replace

from downhill.engine.bots import play_out
from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.record import Player
from downhill.formats.tunables import tuned
from downhill.games.downhill.bots.ace import Ace, caution
from downhill.games.downhill.mountain.codex import codex, par_times
from downhill.games.downhill.mountain.trackfile import read_track
from downhill.games.downhill.rules.actions import Contact, Dial, Step, Trick
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.rules.setup import Setup
from downhill.games.downhill.rules.view import imagine
from downhill.games.downhill.solver.estimator import Estimator
from tests.cli.test_tracks import EXAMPLE
from tests.games.downhill.adapter import DownhillAdapter
from tests.games.downhill.positions import GAME, PLUGIN, race
from tests.games.downhill.rules.rig import AHEAD, Table, moving, rider


def choice(bot, state, seat=0):
    view, actions = GAME.view(state, seat), GAME.actions(state, seat)
    return PLUGIN.bots[bot].make().choose(view, actions, Random(0))


@pytest.mark.parametrize("bot", list(PLUGIN.bots))
def test_secrets_never_change_a_choice(bot):
    rng = Random(0)
    for state, _ in race(0, ("pro", "rookie", "pro"), "alpine-sprint").history[::4]:
        for seat in GAME.deciders(state):
            other = DownhillAdapter().with_other_secrets(state, {seat}, rng)
            assert choice(bot, other, seat) == choice(bot, state, seat)


@pytest.mark.parametrize("bot", list(PLUGIN.bots))
def test_a_bot_leaves_a_shared_view_as_it_was(bot):
    for state, _ in race(0, ("pro", "rookie", "pro"), "alpine-sprint").history[::4]:
        for seat in GAME.deciders(state):
            shared, before = GAME.shared_view(state, seat), GAME.view(state, seat)
            PLUGIN.bots[bot].make().choose(shared, GAME.actions(state, seat), Random(0))
            assert shared == before


@pytest.mark.parametrize("bot", ["rookie", "pro", "ace"])
def test_bots_race_a_designers_track_under_house_rules(bot):
    rules = standard_rules()
    rules = replace(
        rules, heat=replace(rules.heat, tolerance=3), speed=replace(rules.speed, top=11)
    )
    chance = RandomChance(1)
    state, _ = GAME.start(Setup(read_track(EXAMPLE), ("trickster",) * 2, rules), chance)
    while seats := GAME.deciders(state):
        state, _ = GAME.apply(state, seats[0], choice(bot, state, seats[0]), chance)
    assert GAME.standings(state)[0].time < 200


@pytest.mark.parametrize("bot", ["pro", "ace"])
def test_they_slow_for_a_corner_that_terminal_would_end_in(bot):
    table = Table(rider(velocity=11, gear=2, heat=2), corners=[(6, 7)], rows=30)
    dial = choice(bot, table.race)
    assert dial.effort == "brake"
    assert dial.amount >= 2


@pytest.mark.parametrize("bot", ["pro", "ace"])
def test_they_steer_round_a_log_or_hop_it(bot):
    assert choice(bot, moving(rider(velocity=3), tokens={"H3": "log"}).race).way != "ahead"
    hopper = moving(rider(velocity=9, gear=3, hand="bunny-hop"), tokens={"H3": "log"})
    assert choice(bot, hopper.race) == Step("ahead", hop=True)


def test_the_ace_weighs_a_face_down_token():
    assert choice("ace", moving(rider(velocity=3), spots={"H3": "log roots"}).race) != AHEAD


def test_the_ace_drafts():
    table = Table(rider(velocity=6, gear=1, stamina=2), rider("H4", velocity=11))
    assert choice("ace", table.race).effort == "draft"


def test_the_ace_avoids_contact_that_it_cannot_pay_for():
    table = moving(rider(velocity=6, gear=3, stamina=1, hand="line"), rider("H3", velocity=6))
    assert choice("ace", table.race).way != "ahead"


def test_the_ace_pays_for_contact_in_top_gear():
    table = moving(rider(velocity=11, gear=3), rider("H3", velocity=6))
    table.do(AHEAD)
    assert choice("ace", table.race) == Contact(pay=True)


def test_the_ace_dials_with_its_cards_in_mind():
    def dial(hand):
        return choice("ace", Table(rider(velocity=11, heat=6, hand=hand), corners=[(5,)]).race)

    assert dial("").effort == "brake"
    assert dial("power-slide") in [Dial(gear, e) for gear in (1, 2) for e in ("coast", "pedal")]


def test_the_ace_gambles_when_behind_and_protects_a_lead():
    def in_the_air(lead):
        me, rival = rider(velocity=7), rider("G2", velocity=5)
        (me if lead else rival)["trick_seconds"] = 30
        table = moving(me, rival, tokens={"H3": "ramp"}, rows=24)
        table.do(AHEAD)
        trial = imagine(GAME.view(table.race, 0))
        action = choice("ace", table.race)
        need = table.race.rules.tricks[action.name].need if isinstance(action, Trick) else 0
        return caution(trial, Estimator(trial, 0)), need

    (ahead, safe_need), (behind, bold_need) = in_the_air(True), in_the_air(False)
    assert ahead > 0 > behind
    assert bold_need > safe_need


def test_the_ace_rides_well_with_every_gauge_at_its_largest():
    largest = {"speed.top": 20, "dashboard.stamina": 20, "heat.tolerance": 12}
    setup = Setup(codex()["alpine-sprint"], ("trickster",), rules=tuned(standard_rules(), largest))
    match = Match(GAME, setup, [Player("Ace")], RandomChance(1))
    play_out(match, [Ace()], 1, safely=False)
    assert match.standings[0].time < par_times()["alpine-sprint"] + 30
