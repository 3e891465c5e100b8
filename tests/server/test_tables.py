from dataclasses import replace

import msgspec
import pytest
from websockets.exceptions import ConnectionClosed

from downhill.engine.record import plain
from downhill.games import PLUGINS
from downhill.games.downhill.rules.actions import Contact
from downhill.server.tables.timed_match import STATES_KEPT
from tests.server.hosting import eventually
from tests.server.seats import (
    ANN,
    BOB,
    BOT,
    CAT,
    PEDAL,
    PLUGIN,
    Seats,
    ok,
    race,
    race_until,
    refusal,
)  # fmt: skip


def quiet_steps(match):
    """A plan of two steps in which nothing is rolled or turned up, and which leaves a choice."""
    state, plan = match.state, []
    while state.phase == "move" and not state.question and len(plan) < 2:
        trial = race(ANN, until=lambda _: True)
        trial.history = [(state, ())]
        step = trial.actions(0)[0]
        events = trial.play(0, step)
        if trial.entries[0].luck or PLUGIN.presenter.surprises(events) or len(trial.actions(0)) < 2:
            return None
        state = trial.state
        plan.append(plain(step))
    return plan if len(plan) == 2 and state.phase == "move" else None


@pytest.mark.usefixtures("short_tracks")
def test_a_race_ends_in_a_record_that_opens_again(server):
    table = Seats.local(server, ANN, BOT)
    assert "waits" in refusal(table.send("GET", "/record"), 409)
    standings = table.finish()
    record = table.holding().send("GET", "/record").content
    copy = ok(server.http.post("/api/v1/records", content=b"\xef\xbb\xbf" + record))
    assert Seats(server, copy["id"], []).state()["standings"] == standings


def test_old_states_leave_memory_but_every_frame_can_be_had(server):
    table = Seats.local(server, ANN, BOT, BOT)
    with table.socket(frames=True) as socket:
        socket.next("state")
        table.finish()
        pushed = [frame for each in socket.drain() for frame in each.get("frames", [])]
    history = server.tables.in_memory[table.id].state.match.history
    assert sum(map(bool, history)) == STATES_KEPT + 1 < len(history)
    assert table.update()["frames"][1:] == pushed


def test_a_plan_is_played_and_undone_whole(server):
    match = race_until(quiet_steps, ANN)
    table = Seats.imported(server, match)
    before = table.update(0)
    ok(table.click(0, *quiet_steps(match)))
    after = table.update(0)
    assert len(after["frames"]) == len(before["frames"]) + 2
    ok(table.undo(0))
    undone = table.update(0)
    assert (undone["frames"], undone["seat"]["prompt"]) == (
        before["frames"],
        before["seat"]["prompt"],
    )
    assert undone["epoch"] != before["epoch"]


def test_bots_leave_a_page_time_to_undo_but_not_a_remote_bot(server, monkeypatch):
    monkeypatch.setattr("downhill.server.tables.table.HOLD_SECONDS", 3600)
    table = Seats.local(server, ANN, BOT)
    ok(table.click(0, PEDAL))
    assert table.update()["bots_to_play"]
    assert ok(table.undo(0))["count"] == 1
    ok(table.act(0, PEDAL))
    assert eventually(lambda: table.state()["turns"])


def test_confirming_lets_held_bots_play(server, monkeypatch):
    monkeypatch.setattr("downhill.server.tables.table.HOLD_SECONDS", 3600)
    table = Seats.local(server, ANN, BOT)
    ok(table.click(0, PEDAL))
    assert refusal(table.holding().send("POST", "/seats/0/confirm"), 403)
    ok(table.send("POST", "/seats/0/confirm"))
    assert ok(table.page("/update?wait=true"))["people_to_play"] == [0]


@pytest.mark.parametrize(
    ("action", "message"),
    [({**PEDAL, "gear": 3}, "one notch"), ({"do": "fly"}, "isn't an action"), (7, "isn't an")],
)
def test_a_refused_action_changes_nothing(server, action, message):
    table = Seats.local(server, ANN)
    before = table.update(0)
    assert message in refusal(table.act(0, action), 400)
    assert table.update(0) == before


def test_previews_are_made_only_for_a_page(server, monkeypatch):
    asked = []
    presenter = replace(PLUGIN.presenter, prompt=asked.append)
    monkeypatch.setitem(PLUGINS, "downhill", replace(PLUGIN, presenter=presenter))
    table = Seats.online(server, ANN, BOB)
    with table.socket(frames=True) as socket:
        socket.send("act", seat=0, decision=table.turn(0)["decision"], action=PEDAL)
        assert socket.drain()[-1]["deciders"] == [1]
    table.get("/seats/1/view")
    assert not asked
    table.update(1)
    assert len(asked) == 1


@pytest.mark.parametrize("choice", ["pay", "roll"])
def test_a_standing_choice_answers_for_its_seat(server, choice):
    match = race_until(lambda match: Contact(True) in match.actions(0), ANN, BOB, CAT, BOT, BOT)
    table = Seats.imported(server, match)
    assert "Unknown" in refusal(table.change(0, standing={"contact": "duck"}), 400)
    assert ok(table.change(0, standing={"contact": choice}))["you"]["standing"]["0"]
    query = "SELECT entry FROM entries WHERE table_id = ? AND number = ?"
    [(entry,)] = server.sql(query, table.id, len(match.entries))
    assert msgspec.json.decode(entry)["action"] == {"do": "contact", "pay": choice == "pay"}
    assert choice not in table.holding(1).get()["you"]["standing"]["1"].values()


def test_a_summary_says_whose_turn_it_is_without_waking_the_table(own_server):
    table = Seats.online(own_server, ANN, BOB)
    ok(table.act(0, PEDAL))
    own_server.restart()
    assert [table.holding(seat).summary()["your_turn"] for seat in (0, 1)] == [False, True]
    assert not own_server.tables.in_memory
    assert Seats(own_server, "nothing", []).summary()["phase"] == "missing"


def test_deleting_a_table_closes_its_sockets_and_leaves_no_rows(server):
    table = Seats.online(server, ANN, BOB)
    ok(table.act(0, PEDAL))
    with table.socket() as socket:
        socket.next("chat")
        ok(table.send("DELETE"))
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.receive()
    assert table.send("GET").status_code == 404
    assert not server.sql("SELECT * FROM entries WHERE table_id = ?", table.id)


def test_a_socket_explains_a_bad_message_and_carries_on(server):
    with Seats.local(server, ANN).holding().socket() as socket:
        socket.connection.send("{")
        socket.send("act", seat=0, decision="", action=PEDAL)
        assert [each["status"] for each in socket.drain() if "error" in each] == [422, 403]
