"""A name's direction stays inside the name: in kits, boards, reports and the terminal."""

import json
import re
from base64 import b64decode
from pathlib import Path

import pytest

from downhill import env
from downhill.cli.output import print_table
from downhill.formats.bidi import contained, isolated
from downhill.formats.text import printable
from tests.printing.reading import Pdf

EXAMPLE = Path(__file__).parents[2] / "examples" / "goat-run.toml"
CONTROLS = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
HEBREW, ARABIC = "גשם 7!", "مسار\N{RIGHT-TO-LEFT MARK} 2"


def named(folder, name):
    """The flags for a track, one of its sectors and house rules that all have that name."""
    quoted = json.dumps(name)
    track = EXAMPLE.read_text(encoding="utf-8")
    track = track.replace('"Goat Run"', quoted).replace('"The Goat Path"', quoted)
    (folder / "track.toml").write_text(track, encoding="utf-8")
    (folder / "rules.toml").write_text(f"name = {quoted}\nrace.last_round = 2")
    return "--track", folder / "track.toml", "--rules", folder / "rules.toml"


def first_letters(page, count):
    """The first so many letters that were set on a page, as they lie from left to right."""
    text = page.get_textpage()
    placed = [
        (text.get_charbox(n)[0], text.get_text_range(n, 1)) for n in range(text.count_chars())
    ]
    inked = [(left, it) for left, it in placed if it.strip() and it.isprintable()]
    return "".join(letter for _, letter in sorted(inked[:count]))


@pytest.mark.parametrize("control", CONTROLS)
def test_no_control_gets_out_of_a_name(control):
    assert isolated(f"A{control}b") == contained(f"A{control}b") == "Ab"
    assert printable(f"A{control}b") == "A?b"
    assert isolated(control + HEBREW) == f"\u2068{HEBREW}\u2069"


@pytest.mark.parametrize(("name", "shown"), [("Up\u202eside", "Upside"), (HEBREW, "!7םשג")])
def test_a_kits_own_words_stay_in_order(downhill, tmp_path, name, shown):
    assert downhill("print", *named(tmp_path, name), "--out", tmp_path / "kit.pdf").code == 0
    pdf = Pdf((tmp_path / "kit.pdf").read_bytes())
    heading = f"Downhill·{shown}Board2A:{shown}5"
    assert first_letters(pdf.pages[4], len(heading)) == heading
    assert "This kit has these changes in it" in pdf.texts[0]


@pytest.mark.parametrize(
    ("name", "shown"), [("\u2069Up\u202eside\u2067", "Upside"), (ARABIC, f"\u2068{ARABIC}\u2069")]
)
def test_a_report_its_board_and_the_summary(downhill, tmp_path, name, shown):
    args = "--riders", "rookie", "--races", 1, "--seed", 1, "--versus", "race.last_round=1"
    run = downhill("sim", *args, *named(tmp_path, name), "--report", tmp_path / "r.html")
    page = (tmp_path / "r.html").read_text(encoding="utf-8")
    board = b64decode(re.search('base64,([^"]+)', page)[1]).decode()
    assert run.out.startswith(f"1 races on {shown}; rules: {shown}; seed 1")
    assert f"<title>{shown} · Downhill lab" in page
    assert f"Against {shown}<" in page
    assert f">{shown.upper()}</text>" in board
    for text in (run.out, page, board):
        assert not set(text.replace(shown, "")) & set(CONTROLS)


def test_a_race_and_an_environment_print_no_override(downhill, tmp_path):
    flags = named(tmp_path, "Up\u202eside")
    run = downhill("race", "--riders", "rookie,rookie", "--mode", "heats", "--seed", 1, *flags)
    game = env.make(track=flags[1], render_mode="ansi")
    assert game.render().startswith("Up?side, round 1")
    assert "Upside. Race, last round: 2" in run.out
    assert "\u202e" not in run.out


def test_a_name_leaves_a_rows_figures_in_their_columns(capsys):
    print_table([{"name": HEBREW, "time": 61, "rounds": 9}])
    assert f"\u2068{HEBREW}\u2069 61 9" in " ".join(capsys.readouterr().out.split())
