from pathlib import Path

import pytest

from tests.printing.reading import MM, Pdf

EXAMPLES = Path(__file__).parents[2] / "examples"


def test_a_track_file_is_printed_with_house_rules_on_letter(downhill, tmp_path):
    out = tmp_path / "kit.pdf"
    options = "--rules", EXAMPLES / "big-brakes.toml", "--paper", "Letter", "--json"
    said = downhill("print", "--track", EXAMPLES / "goat-run.toml", "--out", out, *options).json
    pdf = Pdf(out.read_bytes())
    assert said == {"out": str(out), "bytes": out.stat().st_size, "edition": 2}
    assert "Board 2A: The Goat Path" in pdf.text
    assert "House rules: Big brakes" in pdf.texts[0]
    assert round(pdf.pages[0].get_width() / MM) == 216


@pytest.mark.parametrize(
    ("options", "reason"),
    [
        (["--paper", "a5"], "Unknown paper 'a5'"),
        (["--track", "vilage-hill"], "Did you mean 'village-hill'"),
        (["--track", EXAMPLES / "goat-run.toml"], "for Downhill, not Toboggan. Add --game"),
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
