from pathlib import Path

import pytest

from tests.printing.reading import MM, Pdf

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_track_file_is_printed_with_house_rules_on_letter(downhill, tmp_path):
    out = tmp_path / "kit.pdf"
    options = "--rules", EXAMPLES / "big-brakes.toml", "--paper", "Letter", "--json"
    said = downhill("print", "--track", EXAMPLES / "goat-run.toml", "--out", out, *options).json
    pdf = Pdf(out.read_bytes())
    assert (said["out"], said["bytes"], said["edition"]) == (str(out), out.stat().st_size, 2)
    assert said["pages"] == said["sheets"] == sum(said["parts"].values()) == len(pdf.pages)
    assert "Board 2A: The Goat Path" in pdf.text
    assert "House rules: Big brakes" in pdf.texts[0]
    assert round(pdf.pages[0].get_width() / MM) == 216


def test_counting_writes_nothing(downhill, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    options = "print", "--out", "kit.pdf", "--parts", "Cards, ledger", "--backs", "--count"
    said = downhill(*options, "--json").json
    assert said == {"edition": 2, "pages": 12, "sheets": 6, "parts": {"cards": 10, "ledger": 2}}
    assert not list(tmp_path.iterdir())
    assert "--out FILE.pdf" in downhill("print").refusal


def test_the_named_athletes_alone_get_dashboards(downhill, tmp_path):
    build, out = tmp_path / "goat.toml", tmp_path / "kit.pdf"
    build.write_text('name = "Old Goat"\nride = "bike"\nperks = ["flow"]')
    athletes = "--athlete", build, "--athlete", "trickster"
    assert downhill("print", *athletes, "--parts", "dashboards", "--out", out).code == 0
    text = Pdf(out.read_bytes()).text
    assert "OLD GOAT Flow. Shift lanes for free 4 times" in text
    assert "TRICKSTER" in text
    assert text.count("STAMINA") == 2


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--paper", "a5"], "Unknown paper 'a5'"),
        (["--track", "vilage-hill"], "Did you mean 'village-hill'"),
        (["--track", EXAMPLES / "goat-run.toml"], "for Downhill, not Toboggan. Add --game"),
        (["--parts", "bord"], "Did you mean 'board'"),
        (["--parts", "board", "--changed"], "nothing to print"),
        (["--athlete", "trickster"], "Toboggan has no athletes"),
        (["--set", "dc=99"], "dc must be"),
        (["--out", "missing/kit.pdf"], "Can't write missing"),
        (["--out", "mine.txt"], "mine.txt is already there"),
    ],
)
def test_a_refusal_leaves_every_file_as_it_was(downhill, tmp_path, monkeypatch, options, reason):
    monkeypatch.chdir(tmp_path)
    Path("mine.txt").write_text(". .")
    assert reason in downhill("print", "--game", "toboggan", "--out", "kit.pdf", *options).refusal
    assert [(it.name, it.read_text()) for it in tmp_path.iterdir()] == [("mine.txt", ". .")]
