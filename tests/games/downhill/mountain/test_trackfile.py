from collections.abc import Callable
from pathlib import Path

import pytest
from msgspec.structs import replace

from downhill.engine.errors import TrackError
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.checker import problems
from downhill.games.downhill.mountain.codex import codex, sectors
from downhill.games.downhill.mountain.trackfile import parse_track, read_track, write_track
from downhill.games.downhill.mountain.validation import tidy_blueprint
from tests.games.downhill.mountain.samples import DOGLEG, dogleg

TRACK = tidy_blueprint(dogleg())
TEXT = write_track(TRACK)
ROOT = Path(__file__).parents[4]


def in_map(change: Callable[[str], str]) -> str:
    """The sample file with every line of its maps changed."""
    parts = TEXT.split('"""')
    parts[1::2] = ["\n".join(map(change, part.split("\n"))) for part in parts[1::2]]
    return '"""'.join(parts)


def test_the_example_can_be_raced() -> None:
    blueprint = read_track(ROOT / "examples" / "goat-run.toml")
    assert blueprint.sectors[1].name == "The Goat Path"
    assert problems(blueprint) == []


@pytest.mark.parametrize("blueprint", codex().values(), ids=codex())
def test_built_in_sides_are_written_by_name(blueprint: Blueprint) -> None:
    text = write_track(blueprint)
    assert "[sector." not in text
    assert parse_track(text, "test") == blueprint


@pytest.mark.parametrize("id", sectors())
def test_changed_sides_are_spelled_out(id: str) -> None:
    side = replace(sectors()[id], about='Mine: "quoted" \\ 雪 🏔')
    blueprint = Blueprint("Mine", (side, replace(side, about=""), side, sectors()[id]))
    text = write_track(blueprint)
    assert text.count("[sector.") == 2
    assert parse_track(text, "test") == blueprint


def test_a_side_of_your_own_may_take_a_built_in_id() -> None:
    blueprint = parse_track(TEXT.replace("dogleg", "peak-cornice"), "test")
    assert blueprint.sectors[1].name == DOGLEG.name


def test_the_map_is_written_with_rulers() -> None:
    assert "    A   B   C   D   E   F   G   H   I   J" in TEXT
    assert " 5  .   .   .   .   Y↓1 G↓1 R↓1 .   .   ." in TEXT


MESSY = {
    "compass letters": TEXT.replace("↓", "s").replace("↘", "SE").replace("↙", "sw"),
    "emoji arrows": TEXT.replace("↘", "↘\ufe0f"),
    "lower case": in_map(str.lower).replace("I11", "i11").replace("spots.G5", "spots.g5"),
    "upper case": TEXT.replace("mud", "MUD").replace("ridge", "Ridge").replace("name", "Name"),
    "mark and CRLF": "\ufeff" + TEXT.replace("\n", "\r\n"),
    "no-break spaces": TEXT.replace(" ", "\xa0"),
    "tabs": in_map(lambda line: "\t".join(line.split())),
    "commas": in_map(lambda line: ", ".join(line.split())).replace("E4 F4", "E4, F4"),
    "empty cells": in_map(lambda line: ",".join(line.split()).replace(".", "")),
    "empty cells, no rulers": in_map(lambda line: ";".join(line[4:].split()).replace(".", "")),
    "blank rows": in_map(lambda line: line + "\n"),
    "short rows": in_map(lambda line: line.rstrip(" .")),
    "no rulers": in_map(lambda line: "" if "A" in line else line[4:]),
    "from column E": in_map(lambda line: line[:4] + line[20:]),
    "comments": in_map(lambda line: line + " # steep, Gs1"),
    "lists": TEXT.replace('"mud roots"', '["mud", "roots"]').replace('"I11"', '["I11"]'),
}


@pytest.mark.parametrize("text", MESSY.values(), ids=MESSY)
def test_messy_files_read_the_same(text: str) -> None:
    assert text != TEXT
    assert parse_track(text, "test") == TRACK


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_encodings(encoding: str, tmp_path: Path) -> None:
    (tmp_path / "track.toml").write_text(TEXT, encoding=encoding)
    assert read_track(tmp_path / "track.toml") == TRACK


REFUSED = {
    "begin with the line `format = 1`": "",
    "Upgrade Downhill": TEXT.replace("format = 1", "format = 2"),
    "Unknown format": TEXT.replace("format = 1", "format = true"),
    "valid TOML.*line 2": TEXT.replace('"Test"', "Test"),
    "straight quotes": TEXT.replace('"Test"', "“Test”"),
    "`name` is missing": TEXT.replace('name = "Test"', ""),
    "`name` must be text": TEXT.replace('"Test"', "3"),
    "'Name' is given twice": TEXT.replace("format = 1", 'format = 1\nname = "A"').replace(
        'name = "Test"', 'Name = "B"'
    ),
    "Did you mean 'dogleg'": TEXT.replace('"dogleg"', '"dogled"'),
    "4 to 6 sectors, not 3": TEXT.replace('"dogleg", ', ""),
    r"\[sector.dogleg\]: Unknown key 'chasm'": TEXT.replace("chasms", "chasm"),
    "Did you mean 'ridge'": TEXT.replace('"ridge"', '"rigde"'),
    r"such as \[sector.my-side\]": TEXT.replace("[sector.straight]", "[sector]"),
    "Can't read 'G>1' at F6": TEXT.replace("G↘1", "G>1"),
    "Row 5 of the map is numbered 6": TEXT.replace("\n 5  ", "\n# "),
    "'chasms' must hold text": TEXT.replace('"I11"', "[[11]]"),
    "nested far too deeply": "a = " + "[" * 100_000,
    "too deeply": "a." * 100_000 + "a = 1",
    "limit is 256 KiB": TEXT + "#" * 300_000,
}


@pytest.mark.parametrize(("message", "text"), REFUSED.items(), ids=REFUSED)
def test_a_bad_file_gets_a_message_that_names_it(message: str, text: str) -> None:
    with pytest.raises(TrackError, match=f"^mine.toml: .*{message}"):
        parse_track(text, "mine.toml")
