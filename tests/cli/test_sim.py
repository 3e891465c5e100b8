import csv
import re
import signal

import pytest

from downhill.lab.results import Results

SHORT = ("sim", "--riders", "rookie", "random", "--seed", 3, "--set", "race.last_round=2")


def test_the_json_and_the_spreadsheet_agree(downhill, tmp_path):
    args = "--riders", "rookie,rookie,random", "--races", 6, "--seed", 1, "--json"
    found = downhill("sim", *args, "--csv", tmp_path / "rows.csv").json
    rows = list(csv.DictReader((tmp_path / "rows.csv").read_text().splitlines()))
    assert [int(row["race"]) for row in rows] == sorted([1, 2, 3, 4, 5, 6] * 3)
    assert found["races"] == 6
    assert min(found["decisions"], found["cpu_seconds"], found["mean_rounds"]) > 0

    def mean(column, **where):
        chosen = [row for row in rows if all(row[k] == str(v) for k, v in where.items())]
        values = [int(row[column]) for row in chosen if row[column]]
        return sum(values) / len(values) if values else None

    for number, rider in enumerate(found["riders"], 1):
        assert rider["win_rate"] == mean("won", rider=number)
        assert rider["mean_time"] == mean("time", rider=number)
    assert found["starts"] == [mean("won", start=start) for start in (1, 2, 3)]
    assert found["athletes"] == {key: mean("won", athlete=key) for key in found["athletes"]}


def test_a_real_difference_is_told_from_noise(downhill):
    rivals = "--versus", "race.last_round=1", "--versus", "ledger.clean_line=77"
    shorter, same = downhill(*SHORT, "--races", 30, "--jobs", 1, *rivals, "--json").json[
        "comparisons"
    ]
    assert shorter["differences"]["rounds"]["value"] == -1
    assert shorter["differences"]["rounds"]["beyond_noise"]
    assert {each["value"] for each in same["differences"].values()} == {0}
    assert "Every difference is only noise" in same["verdict"]


def test_a_sweep_plays_each_value_once(downhill, tmp_path):
    args = "--races", 2, "--sweep", "race.last_round=1..3", "--report", tmp_path / "r.html"
    found = downhill(*SHORT, *args, "--json").json
    assert [each["mean_rounds"] for each in (found, *found["comparisons"])] == [2, 1, 3]
    assert "Sweep of race.last_round" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_a_number_that_is_left_to_the_course_can_be_swept(downhill, tmp_path):
    args = "--races", 2, "--jobs", 1, "--sweep", "dc=6..8", "--report", tmp_path / "r.html"
    found = downhill("sim", "--game", "toboggan", "--riders", "rookie", *args, "--json").json
    assert len(found["comparisons"]) == 2
    assert "Against dc=6" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_the_codex_has_figures_for_each_track(downhill):
    found = downhill(*SHORT, "--races", 2, "--track", "codex", "--json").json
    ids = [track["id"] for track in downhill("tracks", "--json").json]
    assert {key: each["races"] for key, each in found["tracks"].items()} == dict.fromkeys(ids, 2)


def test_users_text_stays_text(downhill, tmp_path):
    rules, page, sheet = (tmp_path / name for name in ("r.toml", "r.html", "r.csv"))
    rules.write_text('name = "=<script>"\nathletes.trickster.name = "<script>"')
    tracks = "--track", "devils-ridge", "--track", "alpine-sprint"
    run = downhill(
        *SHORT, "--races", 1, *tracks, "--rules", rules, "--report", page, "--csv", sheet
    )
    assert run.code == 0
    html = page.read_text(encoding="utf-8")
    assert "&lt;script&gt;" in html
    assert "<script" not in html
    assert set(re.findall(r'(?:href|src)="(#|\w*)', html)) == {"#", "data"}
    assert sheet.read_text().splitlines()[1].startswith("'=<script>,")


def test_ctrl_c_still_prints_and_writes(downhill, tmp_path, monkeypatch):
    add = Results.add

    def interrupted(*args):
        signal.raise_signal(signal.SIGINT)
        add(*args)

    monkeypatch.setattr(Results, "add", interrupted)
    run = downhill(*SHORT, "--races", 60, "--report", tmp_path / "r.html")
    assert run.code == 130
    assert run.out.startswith("20 races")
    assert "Stopped after 20 of 60 races" in (tmp_path / "r.html").read_text(encoding="utf-8")


def test_an_external_bots_faults_are_reported(downhill, tmp_path, monkeypatch):
    (tmp_path / "wrong.py").write_text("class Wrong:\n    def choose(*_): return 'left'")
    monkeypatch.syspath_prepend(tmp_path)
    run = downhill(*SHORT, "--riders", "wrong:Wrong", "--races", 3, "--json")
    assert [(fault["seat"], fault["kind"]) for fault in run.json["faults"]] == [(2, "illegal")]
    assert "wrong:Wrong, rider 3" in run.err


def test_saved_rules_reach_a_race_and_its_record(downhill, tmp_path):
    rules, record = tmp_path / "short.toml", tmp_path / "race.json"
    listed = downhill("rules", "--set", "race.last_round=2", "--save-rules", rules, "--json").json
    assert listed["values"]["race.last_round"] == 2
    raced = downhill("race", "--riders", "rookie", "--rules", rules, "--save", record, "--json")
    assert raced.json["standings"][0]["rounds"] == 2
    assert downhill("replay", record, "--json").json["standings"] == raced.json["standings"]


@pytest.mark.parametrize(
    ("args", "message"),
    [
        (("--set", "heat.tolerance"), "KEY=VALUE"),
        (("--sweep", "heat.tolerance=4"), "KEY=4..8"),
        (("--sweep", "heat.tolerance=19..21"), "from 0 to 20"),
        (("--versus", "missing.toml"), "Can't read missing.toml"),
        (("--report", "no/such/folder.html"), "Can't write"),
        (("--riders", "prro"), "Did you mean 'pro'"),
        (("--riders", "pro,pro,pro,pro"), "1 to 5 riders"),
    ],
)
def test_bad_input_is_one_message(downhill, args, message):
    assert message in downhill(*SHORT, *args).refusal
