"""Content that does nothing, or has another's name, is pointed out but still allowed."""

import pytest

from downhill.formats.tunables import tuned
from downhill.games.downhill.content_warnings import content_warnings
from downhill.games.downhill.rules.ruleset import EDITIONS, standard_rules


@pytest.mark.parametrize("edition", EDITIONS)
def test_the_standard_content_and_sound_changes_give_none(edition):
    sound = {
        "weathers.dry-hardpack.name": "Calm",
        "cards.sip": {"name": "Sip", "when": "strain"},
        "athletes.tuck": {"name": "Tuck"},
    }
    assert content_warnings(tuned(standard_rules(edition), sound)) == {}


@pytest.mark.parametrize(
    ("key", "fields", "warning"),
    [
        ("cards.it", {}, "It has no effect."),
        ("cards.tuck", {"velocity": 0}, "It has no effect."),
        ("cards.it", {"stamina": -1}, "It has only costs"),
        ("weathers.it", {}, "It has no effect."),
        ("perks.it", {}, "It has no effect."),
        ("upgrades.it", {}, "It has no effect."),
        ("tricks.it", {"seconds": 0}, "It saves no time"),
        ("hazards.it", {"failure": "stumble"}, "It never slows or harms"),
        ("cards.it", {"name": "TUCK", "velocity": 1}, "TUCK is also the name of cards.tuck,"),
        ("hazards.mud", {"name": "Ice"}, "Ice is also the name of hazards.ice,"),
        ("athletes.it", {"name": "Trickster"}, "Trickster is also the name of athletes.trickster"),
    ],
)
def test_a_slip_is_named_at_its_entry(key, fields, warning):
    found = content_warnings(tuned(standard_rules(1), {key: {"name": "It", **fields}}))
    assert list(found) == [key]
    assert found[key].startswith(warning)
