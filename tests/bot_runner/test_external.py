import json
import subprocess
import sys
from random import Random

import pytest

from downhill.bot_runner.messages import pack, unpack
from downhill.bot_runner.roster import Roster
from downhill.engine.bots import choose_safely
from downhill.engine.errors import SetupError
from tests.bot_runner import rogues
from tests.bot_runner.races import PLUGIN, race

ROGUES = "tests.bot_runner.rogues"


def roster_of(name, **options):
    return Roster(PLUGIN, [f"{ROGUES}:{name}"], **options)


@pytest.mark.parametrize(
    ("name", "options", "counts"),
    [
        ("Stumbler", {}, {"crash": 1}),
        ("Vanisher", {}, {"crash": 3, "dropped": None}),
        ("Stuck", {"time_limit": 0.05}, {"slow": 3, "dropped": None}),
        ("Quitter", {}, {"crash": None}),
    ],
)
def test_a_faulty_bot_is_reported_once_and_the_race_ends(name, options, counts):
    heard = []
    with roster_of(name, on_fault=heard.append, **options) as roster:
        assert race(roster.new_bots()).standings
    assert [fault.kind for fault in heard] == list(counts)
    assert all(counts[fault.kind] in (None, fault.count) for fault in roster.faults)


def test_a_game_depends_on_its_seed_alone():
    with roster_of("Forgetful") as roster, roster_of("Forgetful") as other:
        race(roster.new_bots(), seed=2, track="random")
        assert race(roster.new_bots()).entries == race(other.new_bots()).entries
    assert not roster.faults


def test_an_external_bot_changes_only_its_own_copy():
    with roster_of("Fast") as honest, roster_of("Vandal") as vandal:
        expected, match = race(honest.new_bots()), race(vandal.new_bots())
    assert match.entries == expected.entries
    assert match.state.rules.weathers


@pytest.mark.parametrize("seed", range(4))
def test_every_view_travels_without_its_fixed_parts(seed):
    match = race([rogues.Fast()] * 5, seed, "random")
    for state, _ in match.history:
        view = match.game.view(state, 0)
        parts = {id(part): part for part in PLUGIN.fixed_parts(view)}
        data = pack(view, parts)
        assert len(data) < 8000
        assert unpack(data, parts).riders == view.riders


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("absent.bots:Mine", "there is no module absent.bots"),
        ("needs_more:Mine", r"No module named 'absent' \(needs_more.py, line 1\)"),
        ("misspelt:Mine", "importing misspelt raised SyntaxError"),
        ("leaves:Mine", "it ended its process"),
        (f"{ROGUES}:Fats", "has no class Fats. It has: Fast"),
        (f"{ROGUES}:Idle", "Idle has no method choose"),
        (f"{ROGUES}:Needy", r"Needy\(\) raised TypeError"),
        ("bots/mine.py:Mine", "write package.module:Class"),
        ("mine:", "write package.module:Class"),
        ("mine.Mine", "Or package.module:Class"),
    ],
)
def test_an_external_bot_that_cannot_load(name, message, tmp_path, monkeypatch):
    (tmp_path / "needs_more.py").write_text("import absent")
    (tmp_path / "misspelt.py").write_text("clas Mine:")
    (tmp_path / "leaves.py").write_text("import os; os._exit(1)")
    monkeypatch.chdir(tmp_path)
    with pytest.raises(SetupError, match=message):
        Roster(PLUGIN, [name])


@pytest.mark.parametrize("limit", [0, -1, float("nan"), float("inf")])
def test_a_senseless_time_limit(limit):
    with pytest.raises(SetupError, match="time limit"):
        Roster(PLUGIN, ["rookie"], limit)


def test_the_command_reports_faults_and_keeps_its_json_clean(pytestconfig):
    command = [sys.executable, "-m", "downhill", "race", "--riders", f"{ROGUES}:Noisy", "--json"]
    run = subprocess.run(
        [*command, "--seed", "1"], cwd=pytestconfig.rootpath, capture_output=True, text=True
    )
    illegal, crash = json.loads(run.stdout)["faults"]
    assert "Hello again" in run.stderr
    assert run.stderr.count("chose 'faster'") == run.stderr.count("(rogues.py, line") == 1
    assert run.stderr.endswith(f"{illegal['count']} illegal, {crash['count']} crash.\n")


def test_an_external_bot_dies_with_its_parent(tmp_path):
    (tmp_path / "spinner.py").write_text(
        "class Spinner:\n"
        "    def choose(self, view, actions, rng):\n"
        "        print('spinning')\n"
        "        while True: pass\n"
    )
    command = [sys.executable, "-m", "downhill", "race", "--riders", "spinner:Spinner"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE, text=True) as parent:
        assert parent.stderr.readline() == "spinning\n"
        parent.kill()
        # The bot shares this pipe, so it closes only when both are gone.
        assert not parent.communicate(timeout=120)[1]


@pytest.mark.parametrize(("answer", "logged"), [(lambda: 1 / 0, "crashed"), (lambda: 9, "legal")])
def test_a_failing_built_in_bot_is_logged_and_replaced(answer, logged, caplog):
    class Broken:
        def choose(self, view, actions, rng):
            return answer()

    assert choose_safely(Broken(), None, [1, 2], Random(0)) in (1, 2)
    assert logged in caplog.text
