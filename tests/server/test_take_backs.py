"""In the second edition, a step is final wherever others have a stake in it."""

import pytest

from tests.server.hosting import eventually
from tests.server.seats import ANN, BOB, BOT, PEDAL, SPRINT, Seats, ok, refusal

pytestmark = pytest.mark.usefixtures("short_tracks")

TRIAL = {"mode": "time-attack", **SPRINT}


def step(table):
    """Play on until a person has taken a plain first step, and return their seat."""
    while True:
        turn = eventually(lambda: table.state()["turns"])[0]
        seat, actions = turn["seat"], turn["actions"]
        if ahead := [it for it in actions if it["do"] == "step" and it["way"] == "ahead"]:
            ok(table.click(seat, ahead[0]))
            return seat
        ok(table.act(seat, PEDAL if PEDAL in actions else actions[0]))


@pytest.mark.parametrize(
    ("players", "options", "reason"),
    [((ANN, BOB), SPRINT, "Between people"), ((ANN,), TRIAL, "This run is ranked")],
    ids=["people", "ranked"],
)
def test_a_step_is_final_and_the_page_is_told_why(server, players, options, reason):
    table = Seats.local(server, *players, options=options)
    seat = step(table)
    assert not table.get(f"/seats/{seat}/view")["can_undo"]
    said = refusal(table.undo(seat), 400)
    assert said.startswith(f"A step is never taken back. {reason}")
    assert table.update(seat)["seat"]["undo_rule"] == said


@pytest.mark.parametrize(
    ("players", "terms"),
    [
        ((ANN, BOT), {}),
        ((ANN,), {}),
        ((ANN, BOB), {"take_backs": True}),
        ((ANN,), {"options": TRIAL, "take_backs": True}),
        ((ANN, BOB), {"options": {"edition": 1, **SPRINT}}),
        ((ANN,), {"options": {"edition": 1, **TRIAL}}),
    ],
    ids=["bots", "alone", "allowed", "unranked", "first edition", "first edition, ranked"],
)
def test_elsewhere_a_step_is_undone(server, players, terms):
    table = Seats.local(server, *players, **terms)
    seat = step(table)
    assert table.update(seat)["seat"]["undo_rule"] is None
    ok(table.undo(seat))


def test_what_comes_before_the_first_step_is_still_undone(server):
    table = Seats.online(server, ANN, BOB)
    ok(table.click(0, PEDAL))
    ok(table.undo(0))


def test_the_host_allows_take_backs_in_the_lobby(server):
    table = Seats.lobby(server, ANN, BOB)
    allowed = {"settings": {"take_backs": True}}
    refusal(table.holding(1).send("PATCH", "", allowed), 403)
    assert ok(table.send("PATCH", "", allowed))["settings"]["take_backs"]
    table.begin()
    ok(table.undo(step(table)))


@pytest.mark.parametrize(("edition", "ranked"), [(1, True), (2, False)])
def test_take_backs_unrank_a_run_only_where_steps_are_final(server, edition, ranked):
    table = Seats.local(server, ANN, options={"edition": edition, **TRIAL}, take_backs=True)
    assert ok(table.page("/ranking")) == {"at_stake": ranked}
