"""Each decision is made once, and can be undone only until something is learnt."""

from concurrent.futures import ThreadPoolExecutor
from itertools import permutations

import pytest

from tests.server.seats import ANN, BOB, CAT, PEDAL, Seats, in_phase, ok, race_until, refusal

DAN, EVE = {"name": "Dan"}, {"name": "Eve"}
PUSH = {"do": "dial", "gear": 1, "effort": "push", "amount": 1}


def dialled_seats(table):
    query = "SELECT entry ->> 'seat' FROM entries WHERE table_id = ? AND entry LIKE '%\"dial\"%'"
    return [seat for (seat,) in table.server.sql(query, table.id)]


@pytest.mark.parametrize("order", list(permutations(range(3))))
def test_dials_lock_in_any_order_from_the_same_prompts(server, order):
    table = Seats.online(server, ANN, BOB, CAT)
    decisions = [table.turn(seat)["decision"] for seat in range(3)]
    for seat in order:
        ok(table.holding(seat).act(seat, PEDAL, decisions[seat]))
    assert dialled_seats(table) == list(order)
    assert table.get("/seats/0/view")["view"]["phase"] == "cards"


def test_dials_locked_at_the_same_moment_each_count_once(server):
    table = Seats.online(server, ANN, BOB, CAT, DAN, EVE)
    turns = table.state()["turns"] * 2
    with ThreadPoolExecutor(len(turns)) as pool:
        sent = pool.map(lambda turn: table.act(turn["seat"], PEDAL, turn["decision"]), turns)
        statuses = sorted(answer.status_code for answer in sent)
    assert statuses == [200] * 5 + [409] * 5
    assert sorted(dialled_seats(table)) == [0, 1, 2, 3, 4]


def test_a_repeat_a_retry_and_a_stale_tab_each_yield_one_action(own_server):
    def two_steps_alike(match):
        return in_phase("move")(match) and match.state.move.left > 2

    table = Seats.imported(own_server, race_until(two_steps_alike, ANN, BOB))
    turn, count = table.turn(0), table.state()["count"]
    step = {"seat": 0, "decision": turn["decision"], "action": turn["actions"][0]}
    with table.socket() as socket:
        socket.drain()
        socket.send("act", **step)
        socket.send("act", **step)
        assert [each.get("status", "played") for each in socket.drain()] == ["played", 409]
    after = table.state()
    assert after["count"] > count

    own_server.restart()
    assert "already" in refusal(table.act(0, step["action"], step["decision"]), 409)
    assert table.state() == after


def test_a_prompt_from_before_an_undo_is_stale(server):
    table = Seats.online(server, ANN, BOB)
    decision = table.turn(0)["decision"]
    ok(table.click(0, PEDAL))
    ok(table.undo(0))
    assert refusal(table.act(0, PUSH, decision), 409)


def assert_no_undo(table, seat):
    before = table.state()
    assert not table.update(seat)["seat"]["can_undo"]
    assert "Undo ends" in refusal(table.undo(seat), 400)
    assert table.state() == before


def test_undo_ends_at_another_seats_action(server):
    table = Seats.online(server, ANN, BOB, CAT)
    ok(table.click(0, PEDAL))
    assert table.update(0)["seat"]["can_undo"]
    assert table.get("/seats/0/view")["can_undo"]
    ok(table.act(1, PEDAL))
    assert_no_undo(table, 0)


def test_undo_ends_at_the_reveal_of_the_dials(server):
    table = Seats.online(server, ANN, BOB)
    ok(table.act(0, PEDAL))
    ok(table.click(1, PEDAL))
    assert_no_undo(table, 1)


@pytest.mark.parametrize("luck", [tuple, str], ids=["roll", "draw"])
def test_undo_ends_at_a_roll_or_a_draw(server, luck):
    def just_lucky(match):
        return match.entries and any(isinstance(each, luck) for each in match.entries[-1].luck)

    assert_no_undo(Seats.imported(server, race_until(just_lucky, ANN)), 0)
