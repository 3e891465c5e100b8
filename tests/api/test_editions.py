"""Choosing an edition from Python."""

import json

import pytest

import downhill
from downhill.games import GAMES


def revision(game, folder):
    game.save(folder / "game.json")
    record = json.loads((folder / "game.json").read_text(encoding="utf-8"))
    assert "house" not in record["setup"]
    return record["revision"]


def test_the_newest_edition_is_played_unless_another_is_given(tmp_path):
    assert revision(downhill.start(), tmp_path) == GAMES["downhill"].newest_revision
    assert revision(downhill.start(edition=1), tmp_path) == 1
    assert downhill.load(tmp_path / "game.json").view().rules.edition == 1


@pytest.mark.parametrize("game", GAMES)
@pytest.mark.parametrize("edition", [0, 9, "1", True, 1.0])
def test_an_unknown_edition_is_refused_with_those_that_there_are(game, edition):
    assert downhill.start(game, edition=1).deciders
    with pytest.raises(downhill.SetupError, match=r"Unknown edition .* Choose from: 1"):
        downhill.start(game, edition=edition)


def test_the_environment_plays_the_first_edition(tmp_path):
    env = downhill.env.make()
    env.reset(seed=1)
    assert revision(env.game, tmp_path) == 1
