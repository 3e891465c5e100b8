from pathlib import Path

import pytest

from downhill.engine.errors import SetupError
from downhill.formats.house_rules import HouseRules, parse_house_rules, read_house_rules
from downhill.formats.tunables import tunables, tuned
from downhill.games.downhill.rules.ruleset import standard_rules

RULES = standard_rules()
STANDARD = HouseRules("", RULES, RULES)


def test_lists_tables_and_defaults_can_be_changed_and_saved():
    settings = [
        "gears.2.up_to=20",
        "Cards.Apex_Cut.trick = -7",
        "weathers.dry-hardpack.pedal.3=9",
        "rides.bike.talents.fails_on.mud=11",
        "athletes.trickster.perks=no-fear,big-legs",
    ]
    house = STANDARD.changed(settings)._replace(name='Zoë\'s "fast" one')
    assert house.rules.gears[1].up_to == 20
    assert house.rules.cards["apex-cut"].trick == -7
    assert house.rules.weathers["dry-hardpack"].pedal[2] == 9
    assert house.rules.rides["bike"].talents.fails_on["mud"] == 11
    assert len(house.changes) == len(settings)
    assert parse_house_rules(house.toml(), "saved.toml", RULES) == house


def test_every_listed_key_takes_its_own_value():
    assert tuned(RULES, {key: each.value for key, each in tunables(RULES).items()}) == RULES


@pytest.mark.parametrize(
    "text",
    [
        "gears.2.up_to = 20",
        "```toml\ngears.2.up_to = 20\n```",
        "\ufeff[Gears.2]\r\nUp-To\xa0= '20'\r\n\x1a",
        "[[gears]]\n[[gears]]\nup_to = 20.0",
    ],
)
def test_a_messy_file_reads_like_a_clean_one(text):
    house = parse_house_rules(text, "mine.toml", RULES)
    assert (house.name, house.changes) == ("mine", {"gears.2.up_to": 20})


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("heat.tolerence = 8", "Did you mean 'heat.tolerance'"),
        ("per_scrub = 8", "Did you mean 'heat.per_scrub'"),
        ("heat.tolerance = 99", "heat.tolerance must be a whole number from 0 to 20, not 99"),
        ("heat.tolerance = true", "whole number"),
        ("heat.tolerance = 7.5", "whole number"),
        ("heat.tolerance = 1\nHeat.Tolerance = 2", "set twice"),
        ("steering.medium = 20", "bands must rise"),
        ("athletes.trickster.ride = 'sled'", "doesn't define 'sled'"),
        ("name = “Mine”", "straight quotes"),
        ("a." * 5000 + "a = 1", "too deeply"),
        ("# " * 10**6, "too large"),
        ("a = " + "[\n" * 5000, "too deeply"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_file_is_refused_with_the_cause(text, message):
    with pytest.raises(SetupError, match=f"^mine.toml: .*{message}"):
        parse_house_rules(text, "mine.toml", RULES)


def test_the_example_loads():
    example = Path(__file__).parents[2] / "examples" / "big-brakes.toml"
    assert read_house_rules(example, RULES).name == "Big brakes"
