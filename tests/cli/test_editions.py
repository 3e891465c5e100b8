"""`--edition`, and the edition that a file of house rules or a ghost calls for."""

import pytest

from downhill.games import PLUGINS
from downhill.games.downhill.mountain.codex import par_times
from downhill.games.downhill.rules.ruleset import standard_rules
from tests.released.releases import RELEASES, read

RACE = "race", "--riders", "rookie", "--track", "alpine-sprint", "--seed", 1
SIM = "sim", "--riders", "rookie", "--track", "alpine-sprint", "--races", 1, "--seed", 1
GHOST = RELEASES[0] / "records" / "time-attack.json"


@pytest.fixture
def mine(tmp_path):
    def write(text):
        (tmp_path / "mine.toml").write_text(text, encoding="utf-8")
        return tmp_path / "mine.toml"

    return write


@pytest.mark.parametrize("command", [RACE, SIM, ["rules"]], ids=lambda it: it[0])
def test_json_says_which_edition(downhill, command):
    assert downhill(*command, "--json").json["edition"] == 2
    assert downhill(*command, "--json", "--edition", 1).json["edition"] == 1


@pytest.mark.parametrize("game", ["downhill", "toboggan", "road"])
@pytest.mark.parametrize(
    "command",
    [["race", "--riders", "random"], SIM, ["rules"], ["tracks"], ["print", "--out", "kit.pdf"]],
    ids=lambda it: it[0],
)
def test_an_unknown_edition_is_refused_with_those_that_there_are(downhill, command, game):
    known = ", ".join(map(str, PLUGINS[game].editions))
    refusal = downhill(*command, "--game", game, "--edition", 9).refusal
    assert f"Unknown edition 9. Choose from: {known}." in refusal


def test_the_first_edition_is_no_house_rule(downhill, tmp_path):
    said = downhill(*RACE, "--edition", 1, "--save", tmp_path / "race.json").out
    assert said.startswith("Downhill, first edition, seed 1\n")
    assert "instead of" not in said
    record = read(tmp_path / "race.json")
    assert (record["revision"], record["setup"].get("house")) == (1, None)
    assert downhill("replay", tmp_path / "race.json", "--json").json["edition"] == 1
    assert downhill("rules", "--edition", 1, "--json").json["changes"] == {}


def test_the_lab_keeps_the_edition_for_every_variant(downhill, mine, tmp_path):
    rivals = ["standard", "heat.cooling=9", mine("heat.cooling = 8")]
    versus = [word for rival in rivals for word in ("--versus", rival)]
    report = tmp_path / "report.html"
    found = downhill(*SIM, "--edition", 1, *versus, "--report", report, "--json").json
    changes = [each["rules"]["changes"] for each in (found, *found["comparisons"])]
    assert changes == [{}, {}, {"heat.cooling": 9}, {"heat.cooling": 8}]
    assert "first edition" in report.read_text(encoding="utf-8")
    assert "are for edition 1" in downhill(*SIM, "--versus", mine("edition = 1")).refusal


def test_the_labs_workers_play_the_edition(downhill):
    run = *SIM, "--edition", 1, "--races", 21, "--set", "race.last_round=4", "--json"
    here, there = (downhill(*run, "--jobs", jobs).json for jobs in (1, 2))
    assert here["measures"] == there["measures"]


def test_tracks_have_each_editions_par(downhill):
    for edition in 1, 2:
        rows = downhill("tracks", "--edition", edition, "--json").json
        assert {row["id"]: row["par"] for row in rows} == par_times(edition)
        assert {row["edition"] for row in rows} == {edition}
    assert par_times(1)["devils-ridge"] == 94


def test_a_kit_has_its_editions_rulebook(downhill, monkeypatch):
    read_books = []
    monkeypatch.setattr("downhill.printing.pdf.blocks_of", lambda it: read_books.append(it) or [])
    printed = downhill("print", "--count", "--edition", 1, "--json")
    assert printed.json["edition"] == 1
    assert read_books[0].startswith("# Downhill, first edition")


def test_a_saved_file_names_its_edition_and_then_picks_it(downhill, tmp_path):
    file = tmp_path / "saved.toml"
    downhill("rules", "--edition", 1, "--set", "heat.cooling=9", "--save-rules", file)
    assert "\nedition = 1\n" in file.read_text(encoding="utf-8")
    found = downhill("rules", "--rules", file, "--json").json
    assert (found["edition"], found["changes"]) == (1, {"heat.cooling": 9})
    assert downhill(*RACE, "--rules", file, "--json").json["edition"] == 1
    refusal = downhill(*RACE, "--rules", file, "--edition", 2).refusal
    assert "are for edition 1, and the game is set to edition 2" in refusal


@pytest.mark.parametrize("line", ["Edition = '1'", "edition = 1.0", '" edition" = " 1 "'])
def test_the_edition_may_be_typed_loosely(downhill, mine, line):
    assert downhill("rules", "--rules", mine(line), "--json").json["edition"] == 1


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("edition = 9", "Unknown edition 9. Choose from: 1, 2."),
        ("edition = 0", "Unknown edition 0."),
        ("edition = 'first'", "must be a whole number"),
        ("edition = true", "must be a whole number"),
        ("edition = [1]", "must be a whole number"),
        ("edition = 1\nEdition = 2", "are for edition"),
    ],
)
def test_a_files_bad_edition_is_refused(downhill, mine, line, message):
    refusal = downhill("rules", "--rules", mine(line)).refusal
    assert "mine.toml: " in refusal
    assert message in refusal


@pytest.mark.parametrize("edition", [1, 2])
def test_released_files_open_under_either_edition(downhill, edition):
    files = RELEASES[0] / "files"
    for kind, flag in {"rules": "--rules", "build": "--athlete", "track": "--track"}.items():
        for file in files.glob(f"downhill.{kind}.*"):
            short = "--set", "race.last_round=1", "--riders", "random", "--json"
            raced = downhill("race", "--edition", edition, flag, file, *short).json
            assert raced["edition"] == edition


def test_a_ghost_brings_its_edition(downhill, tmp_path):
    run = "race", "--riders", "random", "--mode", "time-attack", "--ghost", GHOST
    assert downhill(*run, "--save", tmp_path / "run.json", "--json").json["edition"] == 1
    rules = read(tmp_path / "run.json")["setup"]["rules"]
    assert rules["cards"].keys() == standard_rules(1).cards.keys()
    assert "Choose edition 1 to race it." in downhill(*run, "--edition", 2).refusal
