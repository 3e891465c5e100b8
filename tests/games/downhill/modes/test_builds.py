from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins

from downhill.engine.chance import RandomChance
from downhill.engine.errors import SetupError
from downhill.games import PLUGINS
from downhill.games.downhill.rules.athletes import Build, price
from downhill.games.downhill.rules.ruleset import standard_rules

PLUGIN, RULES = PLUGINS["downhill"], standard_rules()
EXAMPLE = (Path(__file__).parents[4] / "examples" / "night-owl.toml").read_text(encoding="utf-8")
OWL = Build("Night Owl", "bike", ("cat-feet", "big-rotors"), ("#1b1464", "#ffe14d"))


def test_there_are_ten_perks_or_more_and_every_preset_is_within_the_budget():
    assert len(RULES.perks) >= 10
    assert all(0 < perk.price <= RULES.builds.budget for perk in RULES.perks.values())
    assert all(price(RULES, athlete) <= RULES.builds.budget for athlete in RULES.athletes.values())


@pytest.mark.parametrize(
    "text",
    [
        EXAMPLE,
        "\ufeff" + EXAMPLE.replace("\n", "\r\n\r\n"),
        'NAME = " Night  Owl"\nRide = "Bike"\nperks = "Cat Feet; big_rotors,"\n'
        'colors = ["#1B1464", "#FFE14D"]',
    ],
)
def test_a_build_reads_however_it_was_typed(text):
    assert PLUGIN.tools["build"](text.encode(), "owl.toml") == OWL


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("cat-feet", "cat-foot", "Did you mean 'cat-feet'"),
        ("cat-feet", "big-rotors", "Big Rotors twice"),
        ('"bike"', '"unicycle"', "Unknown ride"),
        ("#1b1464", "url(#x)", "`colours` must be two colours"),
        ("Night Owl", "O" * 31, "`name` must be plain text"),
        ("ride =", "# ", "`ride` must be an id"),
        ("perks =", "perk =", "Did you mean 'perks'"),
        ("format = 1", "format = 2", "this release reads 1"),
        ("format = 1", "[" * 900, "owl.toml: This isn't valid TOML"),
        ("format = 1", "# \n" * 9000, "too large"),
    ],
)
def test_a_wrong_build_is_explained(old, new, message):
    with pytest.raises(SetupError, match=message):
        PLUGIN.tools["build"](EXAMPLE.replace(old, new).encode(), "owl.toml")


def test_a_dear_build_opens_and_is_held_to_the_budget_of_the_tables_own_rules():
    text = EXAMPLE.replace('"cat-feet"', '"cat-feet", "flow"')
    dear = PLUGIN.tools["build"](text.encode(), "owl.toml")

    def start(**options):
        setup = PLUGIN.setup_from_lobby(1, options, Random(0), [to_builtins(dear)])
        return PLUGIN.game.start(setup, RandomChance(0))[0]

    with pytest.raises(SetupError, match=r"Night Owl costs \d+, and the budget is \d+: Bike 0"):
        start()
    assert start(rules_file="builds.budget = 99").meet.athletes == (dear,)


def test_a_build_races_under_its_own_name_and_colours():
    pick = {"name": "<b>Owl", "ride": "bike", "perks": ["cat-feet"], "colours": OWL.colours}
    setup = PLUGIN.setup_from_lobby(2, {}, Random(0), [None, pick])
    race, _ = PLUGIN.game.start(setup, RandomChance(0))
    board = PLUGIN.presenter.board(PLUGIN.game.view(race, None))
    assert race.riders[1].talents.trick_dice == RULES.perks["cat-feet"].talents.trick_dice > 0
    assert board.athletes[race.riders[1].athlete].name == "<b>Owl"
    assert 'href="#custom-bike" fill="#1b1464"' in board.sprites
