"""What the game master's page asks for, away from any table."""

import json
from random import Random

import pytest
from msgspec import to_builtins

from downhill.games.toboggan.arranging import from_lobby, settings_for
from downhill.games.toboggan.course.files import parse_course, write_course
from downhill.games.toboggan.rules.settings import Settings
from downhill.games.toboggan.table import tools


def ask(tool, **question):
    return tool(json.dumps(question).encode(), "").text


@pytest.mark.parametrize(("key", "usual"), to_builtins(Settings()).items())
def test_a_changed_setting_is_in_the_exported_file_and_the_chases_course(key, usual):
    options = {"track": "village-hill", "settings": {key: usual + 1}}
    setup, text = from_lobby(1, options, Random(1)), ask(tools.write, **options)
    assert getattr(setup.settings, key) == usual + 1
    assert settings_for(parse_course(text.encode(), "hill")) == setup.settings
    assert write_course(setup.layout) == text


def test_a_seed_decides_a_generated_course():
    wish = {"party": [{}], "rows": 8, "lanes": 3, "chance": 0.7, "avalanche": False}
    first, again, other = (ask(tools.make, **wish, seed=seed) for seed in (1, 1, 2))
    assert first == again != other
    assert ask(tools.make, **wish) == ask(tools.make, **wish)
