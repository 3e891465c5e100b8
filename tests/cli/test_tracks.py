from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples" / "goat-run.toml"


def test_the_codex_is_listed(downhill):
    names = {track["id"]: track["name"] for track in downhill("tracks", "--json").json}
    assert names["devils-ridge"] == "The Devil's Ridge"
    assert len(names) >= 6
    assert "Glacier Pass" in downhill("tracks").out


def test_a_sound_track_passes_and_can_be_raced(downhill):
    assert "No problems" in downhill("check", EXAMPLE).out
    assert downhill("race", "--track", EXAMPLE, "--riders", "rookie", "--json").json["standings"]


def test_check_says_where_a_fault_is(downhill, tmp_path):
    path = tmp_path / "broken.toml"
    text = EXAMPLE.read_text(encoding="utf-8")
    row = " 8  .   .   .   .   .   .   Y↓1 G↓1 R↓1"
    path.write_text(text.replace(row, row.replace("R↓1", "R↘1")), encoding="utf-8")
    assert "2I8" in downhill("check", path).refusal


def test_a_name_cannot_drive_the_terminal(downhill, tmp_path):
    path = tmp_path / "sly.toml"
    text = EXAMPLE.read_text(encoding="utf-8").replace('"Goat Run"', r'"Goat\u001b[2J"')
    path.write_text(text, encoding="utf-8")
    run = downhill("check", path)
    assert "\x1b" not in run.out + run.err
