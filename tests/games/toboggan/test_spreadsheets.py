"""Courses as people draw them: read right, or with the cause and the place named."""

import json
import subprocess
import sys
from io import BytesIO
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st
from openpyxl import Workbook

from downhill.engine.errors import TrackError
from downhill.formats.file_warnings import on_warning
from downhill.games.toboggan.course.boxes import lay
from downhill.games.toboggan.course.files import parse_course

SAVED = Path(__file__).parent / "as-saved"
SMALL = [[".", "."], [".", "o"]]


def read(data):
    warnings = []
    with on_warning(warnings.append):
        layout = parse_course(
            data.replace("/ ", "\n").encode() if isinstance(data, str) else data, "hill"
        )
    return layout, warnings


def saved(name):
    return read((SAVED / name).read_bytes())


def book(*sheets, merged=(), change=lambda sheet: None):
    """Sheets are called A, B and so on. `merged` and `change` are for the first."""
    made, file = Workbook(), BytesIO()
    made.remove(made.active)
    for name, rows in zip("ABC", sheets, strict=False):
        sheet = made.create_sheet(name)
        for row in rows:
            sheet.append(row)
    for area in merged:
        made.worksheets[0].merge_cells(area)
    change(made.worksheets[0])
    made.save(file)
    return file.getvalue()


def hide_sheet(sheet):
    sheet.sheet_state = "hidden"


def hide_row(sheet):
    sheet.row_dimensions[2].hidden = True


def test_empty_rows_are_snow_where_snow_is_left_blank():
    layout, warnings = saved("snow-empty.csv")
    assert (layout, warnings) == saved("snow-dotted.csv")
    assert (len(layout.grid), warnings) == (12, [])


def test_cells_merged_down_a_lane_are_one_box():
    layout, warnings = saved("long-boxes-merged.xlsx")
    assert layout == saved("long-boxes-typed.xlsx")[0]
    assert (len(lay(layout.grid).boxes), warnings) == (17, [])


def test_a_hidden_draft_is_passed_over_and_named():
    layout, [warning] = saved("hidden-draft.xlsx")
    assert layout == saved("long-boxes-typed.xlsx")[0]
    assert "hidden sheet 'Old draft' isn't read" in warning


def test_a_note_beside_the_first_row_leaves_it_a_row():
    layout, [warning] = saved("side-note-first.xlsx")
    assert layout == saved("snow-dotted.csv")[0]
    assert warning.startswith("Line 1: 'the troll is asleep under the bridge'")


def test_a_setting_may_stand_beside_the_title():
    layout, warnings = saved("dc-side.csv")
    assert (layout.title, layout.settings, warnings) == ("Mill Run", {"dc": 15}, [])


def test_a_title_keeps_its_hash():
    assert saved("hash-title.txt")[0].title == "Run #2"


@pytest.mark.parametrize(
    ("data", "grid"),
    [
        (".,./ ,/ .,o", ".. .o"),
        ("o,/ / # far/ ,t", "o. .t"),
        ("o\t/ \t/ \tt", "o. .. .t"),
        ("o,,/ ,,,,DC,15/ die,12/ ,,t", "o.. ... ..t"),
        ("1,,/ 2,o,/ 3,,/ 4,,t/ 5,,", ".. o. .. .t .."),
        ("Row,Lane 1,Lane 2,Lane 3/ Row 1,,,/ Row 2,,o,", "... .o."),
        ("1,2,3/ ,,/ ,o,", "... .o."),
        ("A,B/ .,./ .,o", ".. .o"),
        ("Left;Middle;Right/ .;.;o", "..o"),
        ("Lane 1  Lane 2/ 1 . ./ 2/ 3. . o", ".. .. .o"),
        ("1,.,./ ,,/ 2,.,o", ".. .o"),
        (". . #a comment/ . o", ".. .o"),
        (book([["o"], [], [None, "t"]]), "o. .. .t"),
        (book([[".", "."], [], [".", "o"]]), ".. .o"),
        (book([["o", "x"], ["t"]], merged=["B2:B4"]), "ox t. .| .|"),
        (book([["Hill"], *SMALL], merged=["A1:B1", "B3:B4"]), ".. .o .|"),
    ],
    ids=lambda each: each if isinstance(each, str) else "xlsx",
)
def test_a_grid_is_found_without_a_warning(data, grid):
    layout, warnings = read(data)
    assert (layout.grid, warnings) == (tuple(grid.split()), [])
    assert layout.title.lower() == "hill"


@pytest.mark.parametrize(
    "text",
    [
        "Run #2,,DC,15/ .,./ .,o",
        "title: Run #2,,dc: 15/ .,./ .,o",
        "title: Run #2;DC;15/ .;./ .;o",
        "Title,Run #2,DC,15,# hard/ .,./ .,o",
        "title: Run #2/ dc: 15 # hard/ . ./ . o",
        ".,.,,Title:,Run #2/ .,o,,DC 15",
        "Title,Run #2,,.,./ DC,15,,.,o",
        ".,./ .,o/ ,/ DC,,15/ title,Run #2",
    ],
)
def test_settings_are_read_wherever_they_stand(text):
    layout, warnings = read(text)
    assert (layout.title, layout.settings, layout.grid) == ("Run #2", {"dc": 15}, ("..", ".o"))
    assert warnings == []


@pytest.mark.parametrize(
    ("data", "grid", "warning"),
    [
        ("Hill/ By the mill/ . ./ . o", ".. .o", "Line 2: 'By the mill' is above the grid"),
        (". ./ . o/ Finish", ".. .o", "Line 3: 'Finish' is below the grid"),
        (". . a troll x 2/ . o", ".. .o", "Line 1: 'a troll x 2' is beside"),
        ('o,,,"a troll/ asleep"/ ,t', "o. .t", "Line 1: 'a troll asleep' is beside"),
        (".,.,,icy; steep/ .,o/ .,.", ".. .o ..", "Line 1: 'icy; steep' is beside"),
        ("Start,.,./ ,.,o", ".. .o", "Line 1: 'Start' is beside"),
        (".,.,,o,rough/ .,o", ".. .o", "Line 1: 'o rough' is beside"),
        (". ./ . o/ t = tree", ".. .o", "Line 3: 't = tree' is below"),
        ("o,/ ,,,mind out/ ,t", "o. .. .t", "Line 2: 'mind out' is beside"),
        (".,.,,#REF!/ .,o", ".. .o", "Line 1: '#REF!' is beside"),
        ("weather: foggy/ . ./ . o", ".. .o", "Line 1: 'weather: foggy' isn't a known setting"),
        ("Difficulty,15/ .,./ .,o", ".. .o", "Line 1: 'Difficulty, 15' isn't a known setting"),
        ("o,/ ,t/ ,/ ,", "o. .t", "Line 3: 2 empty rows below the grid aren't read"),
        (",/ o,/ ,t", "o. .t", "Line 1: an empty row above the grid isn't read"),
        ("o,,/ ,t,", "o. .t", "empty column on the right isn't read"),
        ("o,,/ ,,/ ,.,t", "o.. ... ..t", "Line 2: the grid has both dots and empty cells"),
        ("1,.,./ 3,.,o", ".. .o", "Line 2: this is numbered 3, but is read as row 2"),
        (book([["Notes"], ["o", "rough"], ["x"]], SMALL), ".. .o", "The sheet 'A' isn't read"),
        (book(SMALL, [["t"], ["t"], ["t"]]), ".. .o", "The sheet 'B' isn't read"),
        (book(SMALL, change=hide_row), ".. .o", "Line 2 is hidden, but is read"),
        (book([["x"], [".", "o"]], merged=["A1:B1"]), "xx .o", "A1:B1 is merged across lanes"),
        (book([[".", ".", *[None] * 50, "far"], [".", "o"]]), ".. .o", "Cell BA1 is too far out"),
    ],
    ids=lambda each: each if isinstance(each, str) else "xlsx",
)
def test_what_is_not_read_is_named(data, grid, warning):
    layout, [found] = read(data)
    assert (layout.title.lower(), layout.grid) == ("hill", tuple(grid.split()))
    assert warning in found


@pytest.mark.parametrize("title", ["Mill Run (DC 15)", "Weather: foggy"])
def test_a_title_that_looks_like_a_setting_is_pointed_out(title):
    layout, [warning] = read(f"{title}/ . .")
    assert (layout.title, layout.settings) == (title, {})
    assert "is read as the title, not a setting" in warning


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (".,./ #REF!,o", "Row 2, column 1: #REF! is a spreadsheet's error"),
        ("#N/A,#N/A/ .,o", "Row 1, column 1: #N/A is a spreadsheet's error"),
        (". . #DIV/0!/ . o", "Row 1, column 3: #DIV/0! is a spreadsheet's error"),
        ("dc,#VALUE!/ .,o", "Line 1, `dc`: #VALUE! is a spreadsheet's error"),
        (book([[".", "#NAME?"], [".", "o"]]), r"Row 1, column 2: #NAME\? is a spreadsheet's"),
        (book([*SMALL, ["=A1", "=B1"]]), "Row 3, column 1: a formula was saved without its value"),
        (book([["DC", "=10+5"], *SMALL]), "Line 1, `dc`: a formula was saved without its value"),
        (book([[".", "."], ["q", "."]], SMALL), "hill, sheet 'A': Row 2, column 1: 'q'"),
        (book(SMALL, [["Notes"]], change=hide_sheet), "only grid is on the hidden sheet 'A'"),
        (".,./ The bridge,/ .,o", "Row 2, column 1: 'The bridge' isn't a cell"),
        ("0,0/ .,o", "Row 1, column 1: '0' isn't a cell"),
        ("wind: 3/ . .", "Line 1: Unknown setting 'wind'"),
    ],
    ids=lambda each: each if isinstance(each, str) else "xlsx",
)
def test_what_cannot_be_read_is_refused_with_its_place(data, message):
    with pytest.raises(TrackError, match=message):
        read(data)


@given(
    st.lists(st.text("....oxrtb", min_size=3, max_size=3), min_size=1, max_size=6),
    st.sampled_from(",;\t"),
    st.sampled_from([".", ""]),
)
def test_a_grid_with_headings_and_numbers_is_read_whole(grid, separator, snow):
    rows = [[str(n), *(cell.replace(".", snow) for cell in row)] for n, row in enumerate(grid, 1)]
    rows = [["Hill"], ["", "1", "2", "3"], *rows, [str(len(grid) + 1), snow, "o", snow]]
    layout, warnings = read("\n".join(map(separator.join, rows)))
    assert (layout.grid, warnings) == ((*grid, ".o."), [])


def test_the_command_line_shows_warnings():
    def run(*args):
        command = sys.executable, "-m", "downhill", *args, SAVED / "side-note-first.xlsx"
        done = subprocess.run(command, capture_output=True, text=True, check=True)
        assert "side-note-first.xlsx: Line 1: 'the troll is asleep" in done.stderr
        return done.stdout

    assert run("check", "--game", "toboggan").endswith("DC 10. 1 warning.\n")
    assert json.loads(run("toboggan", "solve", "--dex", "3", "--skill", "2", "--json"))["dc"] == 10
