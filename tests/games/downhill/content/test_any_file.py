"""Whatever a legal file adds or removes, the game is whole."""

from random import Random
from xml.etree.ElementTree import fromstring

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.engine.chance import RandomChance
from downhill.engine.match import Match
from downhill.engine.odds import outcomes
from downhill.engine.record import Player, dumps
from downhill.engine.replay import loads
from downhill.formats.house_rules import parse_house_rules
from downhill.formats.tunables import open_tables
from downhill.games.downhill.bots.rookie import Rookie
from downhill.games.downhill.drawing.pictures import PREFIXES
from downhill.games.downhill.game import foresee
from downhill.games.downhill.modes.arranging import from_lobby
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.table.wording import entry_text
from tests.games.downhill.content.files import rules_file
from tests.games.downhill.positions import GAME, PLUGIN, TRACKS

NAMES = ["Ana", "Ben", "Cleo"]
SHOWN = PLUGIN.presenter


def check_board(view):
    board = SHOWN.board(view)
    drawn = {symbol.get("id") for symbol in fromstring(board.sprites)}
    for key, table in open_tables(view.rules).items():
        for id in table.ids:
            assert entry_text(view.rules, key, id).endswith(".")
            assert key not in PREFIXES or f"{PREFIXES[key]}-{id}" in drawn


def check_decision(view, action):
    msgspec.json.encode([SHOWN.scene(view), SHOWN.prompt(view)])
    if view.phase != "paddock":
        odds = outcomes(lambda chance: foresee(view, action, chance))
        assert sum(p for p, _ in odds) == pytest.approx(1)


def check_gauges(race):
    most = race.rules.dashboard
    for rider in (it for it in race.riders if it.status == "riding"):
        assert 1 <= rider.stamina <= most.stamina
        assert 1 <= rider.integrity <= most.integrity
        assert 0 <= rider.adrenaline <= most.adrenaline
        assert 0 <= rider.heat <= race.rules.tolerance(rider.talents)


def play(seed, edition, mode="race", bot=Rookie, track=None, looks=0.03):
    rng, standard = Random(seed), standard_rules(edition)
    text = rules_file(rng, standard)
    house = parse_house_rules(text, "random", standard)
    assert parse_house_rules(house.toml(), "saved", standard) == house

    options = {"edition": edition, "rules_file": text, "mode": mode}
    setup = from_lobby(len(NAMES), options | {"track": track or rng.choice(TRACKS)}, rng)
    match = Match(GAME, setup, [*map(Player, NAMES)], RandomChance(seed))
    check_board(match.view(None))
    while match.deciders:
        seat = match.deciders[0]
        view, actions = match.view(seat), match.actions(seat)
        action = rng.choice(actions) if rng.random() < 0.3 else bot().choose(view, actions, rng)
        if rng.random() < (0.5 if view.question else looks):
            check_decision(view, action)
        events = match.play(seat, action)
        view = match.view(None)
        for event in events:
            SHOWN.tell(event, view, NAMES)
        check_gauges(match.state)

    again = loads(dumps(match.record()), {GAME.id: GAME}, "the record")
    assert len(match.standings) == len(NAMES)
    assert (again.setup.rules, again.standings) == (house.rules, match.standings)
    return match


@settings(max_examples=12, derandomize=True)
@given(st.integers(0, 10**6), st.sampled_from([2, 1]), st.sampled_from(["race", "elimination"]))
def test_a_random_file_is_played_to_the_end(seed, edition, mode):
    play(seed, edition, mode)
