import re
from pathlib import Path
from random import Random

import pytest

from downhill.engine.errors import TrackError
from downhill.games.road.course.files import parse_course, read_course
from downhill.games.road.course.generator import generate
from downhill.games.road.course.tiles import problems

MANUAL = (Path(__file__).parents[3] / "docs" / "road.md").read_text(encoding="utf-8")
EXAMPLE = re.search(r"```toml\n(.*?)```", MANUAL, re.DOTALL)[1]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_course_reads_however_it_was_saved(tmp_path, encoding):
    text = EXAMPLE.replace('"flat"', '"Flat"').replace(".x..x ...x.", ".X..X, ...X.")
    (path := tmp_path / "course.toml").write_text(text, encoding=encoding, newline="\r\n")
    assert read_course(path) == parse_course(EXAMPLE, "")


@pytest.mark.parametrize(
    ("old", "new", "complaint"),
    [
        ("category = 3, ", "", "Tile 3: a mountain begins with a `category`"),
        (".x..x ...x.", ".x..x ...x", "Tile 2: its lanes must all be as long"),
        (".x..x", ".o..x", "Tile 2: a square is"),
        (", feed = true", "", "1 or 2 feed zones, not 0"),
        ("cobbles", "cobles", "Tile 2: Unknown key 'cobles'"),
        ('"hill"', '"hil"', "Tile 2: .*hill"),
        ("format = 1", "format = 2", "Upgrade Downhill"),
    ],
)
def test_a_fault_is_named_with_its_tile(old, new, complaint):
    with pytest.raises(TrackError, match=complaint):
        parse_course(EXAMPLE.replace(old, new), "mine.toml")


def test_any_generated_course_can_be_raced():
    assert not any(problems(generate(Random(seed))) for seed in range(300))
