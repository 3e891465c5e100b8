import pytest

from downhill.engine.record import plain
from tests.games.downhill.modes.test_time_attack import ridden, trial
from tests.server.seats import ANN, BOB, BOT, PLUGIN, Seats, ok, refusal

TRIAL = {"mode": "time-attack"}
OWL = {"name": "Owl", "ride": "bike", "perks": ["cat-feet"]}


def ride(table):
    """As a person, though the pro chooses."""
    pro = PLUGIN.bots["pro"].make()
    while turns := table.state()["turns"]:
        match = table.server.tables.in_memory[table.id].state.match
        action = pro.choose(match.view(0), match.actions(0), None)
        ok(table.act(0, plain(action), turns[0]["decision"]))
    return table


def leaders(server, **options):
    board = ok(server.http.post("/_api/games/downhill/leaderboard", json=TRIAL | options))
    return [(leader["table"], leader["time"]) for leader in board["leaders"]]


def test_the_leaderboard_has_each_names_best_and_outlives_a_restart(own_server):
    runs = [ride(Seats.local(own_server, who, options=TRIAL)) for who in (ANN, ANN, BOB)]
    rows = [(run, run.state()["standings"][0]) for run in runs]
    finished = sorted(
        (r for r in rows if r[1]["time"]), key=lambda r: (r[1]["time"], -r[1]["style"])
    )
    best = {}
    for run, row in finished:
        best.setdefault(run.get()["seats"][0]["name"], (run.id, row["time"]))
    own_server.restart()
    assert leaders(own_server) == list(best.values())
    assert leaders(own_server, rules_file="heat.cooling = 3") == []
    ok(finished[0][0].send("DELETE"))
    assert finished[0][0].id not in dict(leaders(own_server))


def test_hinted_imported_and_bots_runs_are_not_ranked(own_server):
    hinted, left = (Seats.local(own_server, ANN, options=TRIAL) for _ in range(2))
    ok(hinted.hint(0))
    own_server.restart()
    left.finish()
    bots = Seats.local(own_server, BOT, options=TRIAL)
    bots.finish()
    for table in (ride(hinted), left, bots, Seats.imported(own_server, ridden(trial()))):
        assert not ok(table.page("/leaderboard"))["ranked"]
    assert leaders(own_server) == []


def test_a_lobby_waits_for_enough_riders_but_the_start_is_refused(server):
    table = Seats.lobby(server, ANN, options={"mode": "elimination"})
    ok(table.change(0, ready=True))
    assert "Elimination takes 3 to 5 riders, not 1" in refusal(table.send("POST", "/start"), 400)


def test_time_attack_refuses_a_second_rider(server):
    table = Seats.lobby(server, ANN, BOB)
    assert "takes 1 rider, not 2" in refusal(table.send("PATCH", "", {"options": TRIAL}), 400)


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"perks": ["flow", "big-legs"]}, "Owl costs"),
        ({"talents": {"reroll": -9}}, "Unknown key 'talents'"),
        ({"colours": ["red", "blue"]}, "two colours"),
    ],
)
def test_the_server_checks_a_build(server, change, message):
    table = Seats.lobby(server, ANN)
    assert ok(table.change(0, pick=OWL))["seats"][0]["pick"] == OWL
    assert message in refusal(table.change(0, pick=OWL | change), 400)


@pytest.mark.usefixtures("short_tracks")
def test_a_cup_is_resumed_in_the_paddock_and_each_stage_has_its_review(own_server):
    table = Seats.local(own_server, ANN | {"pick": OWL}, options={"mode": "world-cup"})
    while (turn := table.turn(0))["actions"][0]["do"] != "upgrade":
        ok(table.act(0, turn["actions"][-1], turn["decision"]))
    before = table.update(0)
    own_server.restart()
    assert table.update(0) == before
    [champion] = table.finish()
    assert ok(table.send("GET", "/seats/0/review?leg=1"))["time"] == champion["times"][1]
