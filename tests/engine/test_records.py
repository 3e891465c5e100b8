import json
from pathlib import Path

import pytest

from downhill.engine.chance import ScriptedChance
from downhill.engine.errors import RecordError
from downhill.engine.record import FORMAT, MAX_BYTES, dumps, parse, plain
from downhill.engine.replay import loads
from downhill.formats.files import load_record
from downhill.games import GAMES as SHIPPED
from tests.engine.toy import Throw, Toy, toy_match

GAMES = {"toy": Toy(), **SHIPPED}
FROZEN = sorted((Path(__file__).parent.parent / "records").glob("*.json"))


@pytest.fixture
def match():
    match = toy_match(ScriptedChance(["0", (2, 3), (4,), (6,)]))
    for seat, dice in [(0, 2), (1, 1), (0, 1)]:
        match.play(seat, Throw(dice))
    return match


@pytest.fixture
def text(match):
    return dumps(match.record())


def complaint(text):
    """The one line that a bad record gets."""
    with pytest.raises(RecordError) as error:
        loads(text, GAMES, "race.json")
    message = str(error.value)
    assert message.startswith("Can't open race.json: ")
    assert "\n" not in message
    assert len(message) < 300
    return message


def test_a_record_comes_back_whole(match, text):
    opened = loads(text, GAMES)
    assert (opened.history, opened.players) == (match.history, match.players)
    assert dumps(opened.record()) == text


def test_a_record_has_a_readable_line_for_each_entry(text):
    assert '\n  {"seat": 1, "action": {"type": "Throw", "dice": 1}, "luck": [[4]]},\n' in text
    assert "Zoë" in text


@pytest.mark.parametrize("entries", [0, 2])
def test_an_unfinished_game_can_be_played_on(match, entries):
    match.rewind(entries)
    opened = loads(dumps(match.record()), GAMES)
    opened.play(0, Throw(1))
    assert len(opened.entries) == entries + 1


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("newline", ["\n", "\r\n"])
def test_a_file_opens_however_an_editor_saved_it(match, text, tmp_path, encoding, newline):
    path = tmp_path / "race.json"
    path.write_text(text, encoding=encoding, newline=newline)
    assert load_record(path, GAMES).state == match.state


def test_text_with_a_byte_order_mark_opens(match, text):
    assert loads("\ufeff" + text, GAMES).state == match.state


@pytest.mark.parametrize("style", [{"indent": 4, "sort_keys": True}, {"separators": (",", ":")}])
def test_a_reformatted_record_opens(match, text, style):
    assert loads(json.dumps(json.loads(text), **style), GAMES).state == match.state


def test_a_record_cut_off_anywhere_says_so(text):
    for length in range(1, len(text.rstrip())):
        assert "cut off at line" in complaint(text[:length])


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "it is empty"),
        (" \n", "it is empty"),
        ("Dear diary", "isn't a saved game"),
        ("[1, 2]", "not a saved game"),
        ('{"format": true}', "not a saved game"),
        ('{"format": 1}', "missing required field"),
        pytest.param(" " * MAX_BYTES + "{}", "too large", id="large"),
        pytest.param("[" * 200_000 + "]" * 200_000, "nested too deeply", id="deep"),
    ],
)
def test_what_is_no_record_gets_one_clear_message(text, reason):
    assert reason in complaint(text)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ('"dice": 2', '"dice": 3', "at entry 1: That throw isn't allowed"),
        ('"dice": 2', '"dice": "2"', "at entry 1: That isn't an action"),
        ('{"seat": 1,', '{"seat": 7,', "at entry 2"),
        ("[[4]]", "[[7]]", "at entry 2: the rules call for a roll of 1d6"),
        ("[[4]]", "[]", "at entry 2: the rules call for a roll of 1d6"),
        ("[[4]]", "[[4], [4]]", "at entry 2: it holds a roll or draw"),
        ("[[4]]", "[[5]]", "checksum"),
        ("[[6]]", "[[1]]", "its standings"),
        ('["0"]', '["2"]', "at its set-up"),
        ('"goal": 10', '"goal": null', "at its set-up"),
        ('"won": true', '"won": false', "its standings"),
        ("Ben", "Bob", "checksum"),
        ('"checksum"', '"sum"', "checksum"),
        (f'"format": {FORMAT}', f'"format": {FORMAT + 1}', "by a newer release"),
        ('"revision": 1', '"revision": 2', "Upgrade Downhill"),
        ('"toy"', '"luge"', "Unknown game 'luge'"),
    ],
)
def test_an_altered_or_newer_record_gets_one_clear_message(text, old, new, reason):
    assert old in text
    assert reason in complaint(text.replace(old, new, 1))


def test_a_file_that_cannot_be_read_is_named(tmp_path):
    (tmp_path / "large.json").write_bytes(b" " * (MAX_BYTES + 1))
    for path in (tmp_path / "missing.json", tmp_path / "large.json", tmp_path):
        with pytest.raises(RecordError) as error:
            load_record(path, GAMES)
        assert str(path) in str(error.value)


def test_every_format_has_a_frozen_record():
    formats = {parse(path.read_text(encoding="utf-8"))[0].format for path in FROZEN}
    assert formats == set(range(1, FORMAT + 1))


@pytest.mark.parametrize("path", FROZEN, ids=lambda path: path.stem)
def test_a_frozen_record_still_opens_to_the_same_result(path):
    """People have files like these. If one fails, mend the code, not the record."""
    saved = json.loads(path.read_bytes())["standings"]
    played = plain(load_record(path, GAMES).standings)
    assert saved
    assert all(old.items() <= new.items() for old, new in zip(saved, played, strict=True))
