"""What every game's builder must do, through the protocol alone."""

from random import Random
from xml.etree.ElementTree import fromstring

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from downhill.engine.chance import RandomChance
from downhill.engine.errors import TrackError
from downhill.games import PLUGINS
from downhill.plugin.builder import (
    AddPiece,
    MovePiece,
    Paint,
    RemovePiece,
    SetField,
    SwapPiece,
    TurnPiece,
)

BUILDABLE = {id: plugin for id, plugin in PLUGINS.items() if plugin.builder}
every_game = pytest.mark.parametrize("plugin", BUILDABLE.values(), ids=BUILDABLE)
ODD_VALUES = [True, -1, 0, 3, 5, 2.5, 10**6, "", "x", "basin", "hill", 'a "b" \\ <é>, c', "a\x1bb"]


def blank(builder):
    return builder.read(builder.toolbox().blank.encode(), "blank")


def can_start(plugin, text):
    try:
        setup = plugin.setup_from_lobby(2, {"track_file": text}, Random(0))
        plugin.game.start(setup, RandomChance(0))
    except TrackError:
        return False
    return True


def any_edit(toolbox, preview, rng):
    names = [cell.name for cell in preview.cells]
    first = rng.randrange(len(names))
    stroke = (*names[first : first + rng.randint(1, 3)], *rng.sample(names, rng.randint(0, 3)))
    stock, place = rng.choice([*toolbox.box, "nothing"]), rng.randrange(9)
    field = rng.choice([*preview.fields, *preview.piece_fields])
    edits = [Paint(rng.choice(toolbox.brushes).id, stroke)] * 8
    edits += [SetField(field.key, rng.choice(ODD_VALUES))] * 4
    edits += [AddPiece(stock, place), SwapPiece(stock), MovePiece(place), RemovePiece()]
    return rng.choice([*edits, TurnPiece(rng.choice(["flip", "mirror", "left"]))])


@every_game
def test_every_starting_point_is_sound_and_is_written_as_it_was_read(plugin):
    builder, toolbox = plugin.builder, plugin.builder.toolbox()
    for text in (toolbox.blank, *toolbox.ready_made.values()):
        track = builder.read(text.encode(), "a file")
        assert builder.write(track) == text
        assert not builder.preview(track, 0).problems
        assert can_start(plugin, text)


@every_game
@settings(max_examples=6)
@given(seed=st.integers())
def test_whatever_is_done_the_file_reads_back_and_races_if_no_problem_shows(plugin, seed):
    builder, toolbox, rng = plugin.builder, plugin.builder.toolbox(), Random(seed)
    track, piece = blank(builder), 0
    preview = builder.preview(track, piece)
    for _ in range(8):
        try:
            track, piece = builder.edit(track, piece, any_edit(toolbox, preview, rng))
        except TrackError:
            continue
        text, preview = builder.write(track), builder.preview(track, piece)
        assert builder.read(text.encode(), "a file") == track
        assert fromstring(preview.picture).get("viewBox")
        assert can_start(plugin, text) == (not preview.problems)


@every_game
def test_a_name_stays_text_and_a_bad_value_is_refused_by_its_label(plugin):
    builder, name = plugin.builder, '<script>"x" & \\'
    track, _ = builder.edit(blank(builder), 0, SetField("name", name))
    preview = builder.preview(builder.read(builder.write(track).encode(), "a file"), 0)
    assert preview.name == name
    assert "<script" not in preview.picture + preview.thumbnail
    with pytest.raises(TrackError, match="Name must be plain text of 1 to 80"):
        builder.edit(track, 0, SetField("name", " "))
    with pytest.raises(TrackError, match="Unknown brush 'glitter'"):
        builder.edit(track, 0, Paint("glitter", (preview.cells[0].name,)))


@every_game
@pytest.mark.parametrize("name", ["The 1,000 ft run; twice", "می\u200cروم 👩\u200d🔧"])
def test_a_name_keeps_its_spelling(plugin, name):
    builder = plugin.builder
    track, _ = builder.edit(blank(builder), 0, SetField("name", name))
    assert builder.preview(builder.read(builder.write(track).encode(), "a file"), 0).name == name


@every_game
def test_a_file_with_no_suffix_is_found_and_so_is_a_name_as_it_is_typed(
    plugin, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "mine").write_text(plugin.builder.toolbox().blank, encoding="utf-8")
    assert plugin.tracks.find("mine", Random(0)) == blank(plugin.builder)
    id = plugin.tracks.listing()[0].id
    assert plugin.tracks.find(id.upper().replace("-", " "), Random(0)) == plugin.tracks.find(
        id, None
    )
    with pytest.raises(TrackError, match="Or give the path"):
        plugin.tracks.find("yours", Random(0))
