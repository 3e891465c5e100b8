from tests.server.seats import ANN, BOB, BOT, Seats, ok, race, refusal


def test_a_lone_person_gets_hints_that_can_be_played(server):
    table = Seats.local(server, ANN, BOT)
    best = ok(table.page("/hint?seat=0"))["choices"][0]
    assert table.click("/actions", 0, *best["actions"]).status_code == 200
    assert table.page("/hint?seat=1").status_code == 403


def test_friends_get_hints_only_if_the_table_allows_them(server):
    assert "without hints" in refusal(Seats.online(server, ANN, BOB).page("/hint?seat=0"), 400)
    table = Seats.online(server, ANN | {"pick": "trickster"}, BOB, hints=True)
    assert ok(table.page("/hint?seat=0"))["choices"]
    assert table.holding(1).page("/hint?seat=0").status_code == 403


def test_a_review_waits_for_the_end(server):
    assert "waits" in refusal(Seats.local(server, ANN).page("/review?seat=0"), 400)
    finished = Seats.imported(server, race(ANN)).holding()
    assert ok(finished.page("/review?seat=0"))["rounds"]
    assert ok(finished.page("/par"))["par"] > 0
