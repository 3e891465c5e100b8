"""Parts, backs, low ink and the page count, read back from the PDFs."""

from pathlib import Path

import numpy as np
import pypdfium2
import pytest

from downhill.games import PLUGINS
from downhill.printing.pdf import Choices, Printout
from tests.printing.reading import MM, Pdf, pixels, setup_for

SHORT = {
    "downhill": str(Path(__file__).parents[1] / "short-track.toml"),
    "road": "village-circuit",
    "toboggan": "village-hill",
}


def printed(game, rules="", picks=(), **choices):
    """The PDF, which always has as many pages as were counted."""
    setup = setup_for(game, SHORT[game], rules, picks)
    printout = Printout(PLUGINS[game], setup, Choices(**choices), picked=bool(picks))
    pdf = Pdf(printout.pdf())
    assert printout.count().pages == len(pdf.pages)
    return pdf


def middles(page, words):
    """The middle of each place where the page has those words, in millimetres."""
    text, found = page.get_textpage(), []
    search = text.search(words, match_case=True)
    while hit := search.get_next():
        boxes = np.array([text.get_charbox(hit[0] + n, loose=True) for n in range(hit[1])]) / MM
        found.append(((boxes[:, 0].min() + boxes[:, 2].max()) / 2, boxes[:, 1].min()))
    return np.array(sorted(found, key=lambda at: (round(at[1]), at[0])))


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_back_lies_behind_its_card(paper):
    rules = "cards.tuck.count = 33"
    pdf = printed("downhill", rules, paper=paper, parts=("cards",), changed=True, backs=True)
    assert [text.count("TUCK") for text in pdf.texts] == [20, 0, 3, 0]
    for front, back in zip(pdf.pages[::2], pdf.pages[1::2], strict=True):
        names, logos = middles(front, "TUCK"), middles(back, "DOWNHILL")
        logos[:, 0] = back.get_width() / MM - logos[:, 0]
        offsets = names - sorted(logos.tolist(), key=lambda at: (round(at[1]), at[0]))
        assert np.abs(offsets[:, 0]).max() < 0.3
        # A name's foot is 7.5 mm down a card, and the logo's 43.5 mm.
        assert offsets[:, 1] == pytest.approx(35.5, abs=1)
        assert np.ptp(offsets[:, 1]) < 0.01


def test_on_both_sides_nothing_is_behind_what_is_cut_out():
    pdf = printed("road", paper="letter", backs=True, low_ink=True)
    cut = [n for n, text in enumerate(pdf.texts) if "Cut along" in text or " Board " in text]
    assert len(cut) > 6
    assert all(n % 2 == 0 for n in cut)
    backs = [pdf.texts[n + 1] for n in cut if "Left blank" not in pdf.texts[n + 1]]
    assert [(it.count("WEATHER"), it.count("FEED")) for it in backs] == [(6, 5)]
    assert "flipped on the long edge" in pdf.texts[0]


def test_a_kit_with_no_backs_stays_on_one_side():
    assert "Left blank" not in printed("toboggan", backs=True).text


@pytest.mark.parametrize(
    ("game", "part"),
    [("downhill", "board"), ("downhill", "cards"), ("road", "board"), ("toboggan", "board")],
)
def test_low_ink_takes_under_half_the_ink(game, part):
    full, low = (printed(game, parts=(part,), low_ink=it) for it in (False, True))
    assert len(low.pages) == len(full.pages)
    ink = [sum(1 - pixels(page).mean() for page in pdf.pages[:3]) for pdf in (full, low)]
    assert ink[1] < ink[0] / 2
    assert not any(list(it.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE])) for it in low.pages)
    if (game, part) == ("downhill", "board"):
        dots = pixels(low.pages[1], 4)
        for lane in ("12a150", "e3ac00", "e5202e"):
            colour = np.array(list(bytes.fromhex(lane))) / 255
            assert (np.abs(dots - colour).max(axis=2) < 0.02).sum() > 500


def test_only_what_the_standard_kit_lacks():
    rules = "cards.tuck.velocity = 4\ncards.line.count = 8\ncards.lean.count = 2"
    pdf = printed("downhill", rules, changed=True)
    names = "TUCK", "LINE", "LEAN", "PUMP"
    assert pdf.count(names, pdf.texts[1]) == {"TUCK": 10, "LINE": 2, "LEAN": 0, "PUMP": 0}
    assert "REFERENCE: RACING" in pdf.text
    for unchanged in ("REFERENCE: RIDING", "DASHBOARDS", "HAZARD TOKENS", "Board S", "SLOPES"):
        assert unchanged not in pdf.text


def test_a_courses_own_numbers_are_no_change():
    setup = setup_for("toboggan", "pinewood-chute")
    parts = Printout(PLUGINS["toboggan"], setup, Choices(changed=True)).count().parts
    assert [part.id for part in parts if part.pages] == ["cover"]


def test_a_cover_that_runs_on_is_counted():
    keys = [f"{kind}.{it}" for kind in ("rouleur", "leader", "climber") for it in ("flat", "hill")]
    rules = "".join(f"{key} = 6\n" for key in keys)
    rules += "paid = [9, 9, 9, 9, 9, 9]\nquality = 3\npassing = 9\nheat_from = 1\nextra_energy = 1"
    pdf = printed("road", rules, paper="letter", low_ink=True)
    assert "Board 1" in pdf.texts[2]


def test_named_line_ups_are_ticked():
    picks = "fighter-sprinter-downhiller", "sprinter-downhiller-fighter"
    page = printed("road", picks=picks, parts=("teams",)).pages[0]
    columns = [round((x - 31.5) / 21) for x, _ in middles(page, "×")[::-1]]
    assert columns == [2, 0, 1, 0, 1, 2]
