import random
from itertools import combinations
from pathlib import Path

import pytest

from downhill.engine.errors import TrackError
from downhill.games.downhill.mountain.blueprint import HAZARDS, Blueprint
from downhill.games.downhill.mountain.codex import codex, find_track, random_mountain, sectors
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.mountain.trackfile import write_track

each_track = pytest.mark.parametrize("id", codex())


def assert_from_one_box(blueprint: Blueprint) -> None:
    boards = [sector.board for sector in blueprint.sectors]
    assert boards[-1] == "basin"
    assert len(set(boards)) == len(boards)


def test_the_codex_has_six_tracks_that_use_every_side() -> None:
    assert list(codex()) == [
        "devils-ridge",
        "glacier-pass",
        "alpine-sprint",
        "forest-slalom",
        "rock-face-drop",
        "valley-final",
    ]
    used = {sector.name for track in codex().values() for sector in track.sectors}
    assert used == {side.name for side in sectors().values()}


@each_track
def test_a_codex_track_can_be_laid_and_raced(id: str) -> None:
    assert_from_one_box(codex()[id])
    assert 80 <= build(codex()[id]).length <= 110


@each_track
def test_the_bag_can_fill_every_spot(id: str) -> None:
    spots = [set(hex.spot) for hex in build(codex()[id]).hexes if hex.spot]
    for size in range(1, len(HAZARDS) + 1):
        for kinds in combinations(HAZARDS, size):
            assert sum(spot <= set(kinds) for spot in spots) <= 6 * size


def test_random_mountains_follow_their_seed() -> None:
    mountains = [random_mountain(random.Random(seed)) for seed in range(30)]
    assert mountains[7] == find_track("Random", random.Random(7))
    assert {len(mountain.sectors) for mountain in mountains} == {4, 5, 6}
    for mountain in mountains:
        assert_from_one_box(mountain)


@pytest.mark.parametrize("name", ["devils-ridge", "Devils_Ridge", "The Devil’s Ridge"])
def test_find_by_id_or_name(name: str) -> None:
    assert find_track(name, random.Random()) == codex()["devils-ridge"]


def test_find_a_file(tmp_path: Path) -> None:
    path = tmp_path / "mine.toml"
    path.write_text(write_track(codex()["glacier-pass"]), encoding="utf-8")
    assert find_track(str(path), random.Random()) == codex()["glacier-pass"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("glacer-pass", "Did you mean 'glacier-pass'"),
        ("", "Unknown track"),
        ("x" * 5000, "Unknown track"),
        ("missing.toml", "Can't read missing.toml"),
    ],
    ids=["misspelt", "empty", "long", "missing"],
)
def test_unknown_track(name: str, message: str) -> None:
    with pytest.raises(TrackError, match=message):
        find_track(name, random.Random())
