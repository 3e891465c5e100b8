import pytest

from tests.server.seats import ANN, BOB, BOT, Seats, ok, race, refusal


def test_a_lone_person_gets_hints_that_can_be_played(server):
    table = Seats.local(server, ANN, BOT)
    best = ok(table.hint(0))["choices"][0]
    assert table.click(0, *best["actions"]).status_code == 200
    assert table.hint(1).status_code == 403


def test_friends_get_hints_only_if_the_table_allows_them(server):
    assert "without hints" in refusal(Seats.online(server, ANN, BOB).hint(0), 400)
    table = Seats.online(server, ANN | {"pick": "trickster"}, BOB, hints=True)
    assert ok(table.hint(0))["choices"]
    assert table.holding(1).hint(0).status_code == 403


@pytest.mark.usefixtures("short_tracks")
def test_a_review_waits_for_the_end(server):
    assert "waits" in refusal(Seats.local(server, ANN).send("GET", "/seats/0/review"), 400)
    finished = Seats.imported(server, race(ANN)).holding()
    assert ok(finished.send("GET", "/seats/0/review"))["rounds"]
    assert ok(finished.send("GET", "/par"))["par"] > 0
