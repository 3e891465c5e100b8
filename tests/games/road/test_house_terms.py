"""What a lobby is told of house rules is what the race is then played by."""

from random import Random

import pytest

from downhill.engine.chance import RandomChance
from downhill.games import PLUGINS

PLUGIN = PLUGINS["road"]


@pytest.mark.parametrize(
    ("text", "fixed", "tokens", "energy"),
    [
        ("extra_energy = 7\nweather_tokens = 5", 5, 5, 7),
        ("weather_tokens = 0", 0, 0, 0),
        ("weather_tokens = 3", None, 1, 0),  # The standard number changes nothing.
        ("quality = 2", None, 1, 0),
    ],
)
def test_the_terms_shown_are_those_in_force(text, fixed, tokens, energy):
    terms = PLUGIN.tools["house-terms"](text.encode(), "ours")
    setup = PLUGIN.setup_from_lobby(2, {"rules_file": text, "weather_tokens": 1}, Random(1))
    race, _ = PLUGIN.game.start(setup, RandomChance(1))
    assert (terms.weather_tokens, len(race.weather)) == (fixed, tokens)
    assert terms.extra_energy == race.riders[0].energy - race.course.energy == energy
