"""Adding and removing the entries of open tables."""

import re
from contextlib import suppress
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.engine.errors import SetupError
from downhill.formats.house_rules import HouseRules, parse_house_rules
from downhill.formats.tunables import open_tables, tuned
from downhill.games.downhill.rules.ruleset import standard_rules

ROOT = Path(__file__).parents[2]
RULES = standard_rules()
STANDARD = HouseRules("mine", RULES, RULES)
LINES = [
    'cards.second-wind = { name = "Second Wind", count = 4, velocity = 1 }',
    'weathers.hail = { name = "Hail", sight = -3 }',
    'athletes.owl = { name = "Night Owl", ride = "bike", perks = ["big-rotors"] }',
    "cards.roost = false",
]


def read(*lines):
    return parse_house_rules("\n".join(lines), "mine.toml", RULES)


def test_a_file_settings_and_a_mapping_all_add_and_remove_alike():
    house = read(*LINES)
    assert house.rules.cards["second-wind"].velocity == 1
    assert house.rules.athletes["owl"].perks == ("big-rotors",)
    assert "roost" not in house.rules.cards
    assert STANDARD.changed(LINES) == house
    assert house.rules == tuned(
        RULES,
        {
            "cards": {"Second_Wind": {"velocity": 1, "name": "Second Wind"}, "roost": False},
            "weathers.hail": {"name": "Hail", "sight": -3},
            "athletes.owl.perks": ("Big Rotors",),
            "athletes.owl.name": "Night Owl",
        },
    )


def test_additions_and_removals_are_told_and_saved():
    house = read(*LINES)
    assert house.notice.changes == (
        "New card: Second Wind (velocity 1)",
        "New weather: Hail (sight -3)",
        "New athlete: Night Owl (perks big-rotors)",
        "Card removed: Roost",
    )
    assert (house.changes["weathers.hail.sight"], house.changes["cards.roost"]) == (-3, False)
    assert tuned(RULES, house.changes) == house.rules
    assert read(house.toml()) == house


def test_adding_and_then_removing_changes_nothing():
    house = read('hazards.tar.name = "Tar"', "weathers.heavy-snow.fails_on.tar = 2")
    assert house.changes["weathers.heavy-snow.fails_on.tar"] == 2
    assert house.changed(["hazards.tar=false"]) == STANDARD


def test_a_perk_goes_together_with_its_use():
    house = read("perks.big-legs = false", "athletes.speed-demon.perks = []")
    assert house.changes == {"athletes.speed-demon.perks": (), "perks.big-legs": False}


def test_a_blank_entry_is_what_a_name_alone_gives():
    tables = open_tables(RULES)
    assert set(tables) == {
        "cards",
        "weathers",
        "hazards",
        "tricks",
        "perks",
        "upgrades",
        "athletes",
    }
    for key, table in tables.items():
        blank = {field: it.value for field, it in table.fields.items()}
        named = tuned(RULES, {f"{key}.new.name": blank["name"]})
        assert tuned(RULES, {key: {"new": blank}}) == named != RULES


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("cards.tuk.count = 3", "Did you mean 'cards.tuck.count'? A new card needs a `name`"),
        ("cards.tuk = false", "Unknown card 'tuk'. Did you mean 'tuck'?"),
        ("cards.gust = {}", "To add one, write cards.gust = { name"),
        ("cards.tuck = 3", "cards.tuck must be a table of fields, or false"),
        ("cards.x = { name = 'X', velocty = 1 }", "Did you mean 'cards.x.velocity'"),
        ("cards.x = { name = 'X', when = 'soon' }", "one of before-move, hazard"),
        ("cards.x = { name = 'X', icon = 'tuk' }", "Did you mean 'tuck'"),
        ("cards.x = { name = 'X', when = 'wall', velocity = 1 }", "cards.x.velocity works only"),
        ('cards.x.name = "\\u001b[2J"', "cards.x.name must be text"),
        ("cards.'<b>'.name = 'X'", "can't be an id"),
        ("cards.tuck = false\nCards.Tuck.count = 1", "both removed and changed"),
        ("hazards.ramp.name = 'X'", "hazards.ramp needs another id"),
        ("hazards.x = { name = 'X', spots = [] }", "some of ice, log"),
        ("athletes.custom-0.name = 'X'", "needs another id"),
        ("perks.big-legs = false", "which athletes.speed-demon.perks names"),
        ("rides.sled.name = 'Sled'", "Unknown rule"),
        ("\n".join(f"weathers.{id} = false" for id in RULES.weathers), "must be 1 to 20 weathers"),
        ("\n".join(f"tricks.t{n}.name = 'T'" for n in range(8)), "these rules have 11"),
    ],
    ids=lambda text: text[:20],
)
def test_a_bad_entry_is_refused_with_the_cause(text, message):
    with pytest.raises(SetupError, match=f"^mine.toml: .*{re.escape(message)}"):
        read(text)


def test_the_manuals_files_load():
    blocks = re.findall(r"```toml\n(.*?)```", (ROOT / "docs/content.md").read_text("utf-8"), re.S)
    for text in [*blocks, (ROOT / "examples/night-ride.toml").read_text("utf-8")]:
        assert read(text).changes


def test_the_manual_names_every_field():
    manual = (ROOT / "docs/content.md").read_text("utf-8")
    for table in open_tables(RULES).values():
        words = {word for field in table.fields for word in re.findall("[a-z_]+", field)}
        assert [word for word in words if f"`{word}" not in manual] == []


_IDS = st.sampled_from(["x", "tuck", "mud", "ramp", "Whip", "big-legs", "", "é", "a.b", "1"])
_FIELDS = st.sampled_from(sorted({it for t in open_tables(RULES).values() for it in t.fields}))
_PLAIN = st.none() | st.booleans() | st.integers(-3, 30) | st.floats() | st.text(max_size=5) | _IDS
_VALUES = _PLAIN | st.lists(_PLAIN, max_size=4) | st.dictionaries(_IDS, _PLAIN, max_size=2)
_ENTRIES = st.dictionaries(_FIELDS, _VALUES, max_size=2).map(lambda it: {"name": "X"} | it)
_TABLES = st.dictionaries(_IDS, _ENTRIES | _VALUES, max_size=2)


@settings(max_examples=60, derandomize=True)
@given(st.dictionaries(st.sampled_from([*open_tables(RULES), "rides"]), _TABLES, max_size=2))
def test_any_changes_are_refused_plainly_or_come_back_from_a_file(changes):
    house = STANDARD
    with suppress(SetupError):
        house = STANDARD._replace(rules=tuned(RULES, changes))
    assert read(house.toml()) == house
