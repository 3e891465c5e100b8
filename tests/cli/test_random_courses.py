"""`--track random` in the games that lay their own courses."""

import pytest


@pytest.mark.parametrize("game", ["toboggan", "road"])
@pytest.mark.parametrize(("command", "key"), [("race", "standings"), ("sim --races 2", "measures")])
def test_a_seed_gives_the_same_random_course(downhill, game, command, key):
    words = f"{command} --game {game} --track random --riders rookie rookie --seed 1 --json"
    first, again = (downhill(*words.split()).json[key] for _ in range(2))
    assert first
    assert first == again
