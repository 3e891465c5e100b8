"""What every rule key means, and the form that the rules editor makes of them."""

import pytest

from downhill.formats.descriptions import Descriptions
from downhill.formats.rules_form import form_groups
from downhill.formats.rules_problems import MOST_PROBLEMS, tuned_as_far_as_possible
from downhill.formats.tunables import open_tables, tunables, tuned
from downhill.games import OFFERED, find_plugin

DOWNHILL = find_plugin("downhill")
STANDARD = DOWNHILL.standard_rules()
EDITIONS = [(game, edition) for game in OFFERED for edition in find_plugin(game).editions]


@pytest.mark.parametrize(("game", "edition"), EDITIONS)
def test_every_key_is_described_in_a_group_and_has_one_field(game, edition):
    descriptions = find_plugin(game).descriptions
    rules = find_plugin(game).standard_rules(edition)
    described = descriptions.describe(rules)
    assert [it.key for it in described if not it.meaning.about.endswith(".")] == []
    assert [it.key for it in described if it.group not in descriptions.groups] == []
    assert len({(it.group, it.title) for it in described}) == len(described)

    groups = form_groups(descriptions, rules)
    fields = [
        field for group in groups for part in (group, *group.entries) for field in part.fields
    ]
    assert sorted(field.key for field in fields) == sorted(tunables(rules))
    assert {group.table for group in groups if group.blank} == set(open_tables(rules))
    assert {field.refers_to for field in fields} <= {"", *(group.table for group in groups)}
    assert [it.key for it in fields if it.kind == "text" and not it.key.endswith(".name")] == []


@pytest.mark.parametrize("game", OFFERED)
def test_no_description_or_group_lacks_a_key(game):
    descriptions, keys = (
        find_plugin(game).descriptions,
        tunables(find_plugin(game).standard_rules()),
    )
    assert set(descriptions.keys) == set(map(descriptions.pattern_of, keys))
    held = [first for group in descriptions.groups for first in group.holds]
    assert sorted(held) == sorted({key.partition(".")[0] for key in keys})


def test_a_game_without_descriptions_still_gets_a_form():
    [group] = form_groups(Descriptions(), find_plugin("road").standard_rules())
    assert "Peloton least attack" in [field.label for field in group.fields]


def test_a_new_hazard_gives_every_weather_and_perk_the_modifier_that_the_form_foretold():
    gained = tunables(tuned(STANDARD, {"hazards.sand.name": "Sand"})).keys() - tunables(STANDARD)
    foretold = {
        f"{group.table}.{entry.id}.{field.key.format('sand')}"
        for group in form_groups(DOWNHILL.descriptions, STANDARD)
        for entry in group.entries
        for field in group.modifiers
    }
    assert foretold == {key for key in gained if not key.startswith("hazards.")}


def test_each_problem_is_put_at_its_key_and_the_sound_changes_stand():
    changes = {
        "heat.tolerance": 99,
        "steering.high": 3,
        "perks.big-legs": False,
        "cards.gust.name": " ",
        "cards.gust.velocity": 2,
        "cards.save.ahead.heat": 1,
        "hand.size": 5,
    }
    rules, problems = tuned_as_far_as_possible(STANDARD, changes)
    assert problems.pop("heat.tolerance") == "This must be a whole number from 0 to 20."
    assert problems.pop("cards.gust.name") == "This must be text of up to 40 letters."
    assert "the bands must rise" in problems.pop("steering.high")
    assert "speed-demon" in problems.pop("perks.big-legs")
    assert "before-move" in problems.pop("cards.save.ahead.heat")
    assert problems == {}
    assert (rules.hand.size, rules.cards["gust"].velocity) == (5, 2)


def test_of_two_changes_that_clash_the_later_is_blamed():
    clash = [("steering.medium", 6), ("steering.high", 5)]
    for changes in (clash, clash[::-1]):
        assert list(tuned_as_far_as_possible(STANDARD, dict(changes))[1]) == [changes[-1][0]]


def test_only_so_many_problems_are_looked_for():
    changes = dict.fromkeys(list(tunables(STANDARD))[:30], "many")
    rules, problems = tuned_as_far_as_possible(STANDARD, changes)
    assert (rules, len(problems)) == (STANDARD, MOST_PROBLEMS)
