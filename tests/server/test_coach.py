from tests.server.seats import ANN, BOB, BOT, Seats


def test_a_lone_person_gets_hints_that_can_be_played(client):
    table = Seats(client, ANN, BOT)
    best = client.get(f"{table.url}/hint", params={"seat": 0}).json()["choices"][0]
    assert table.act(0, *best["actions"]).status_code == 200
    assert client.get(f"{table.url}/hint", params={"seat": 1}).status_code == 400


def test_friends_get_hints_only_if_the_table_allows_them(client):
    strict = Seats(client, ANN, BOB)
    assert "without hints" in client.get(f"{strict.url}/hint?seat=0").json()["error"]
    new = {"players": [ANN, BOB], "options": {"track": "alpine-sprint"}, "hints": True}
    id = client.post("/_api/tables", json=new).json()["id"]
    assert client.get(f"/_api/tables/{id}/hint?seat=0").json()["choices"]


def test_a_review_waits_for_the_end(client):
    table = Seats(client, ANN)
    assert client.get(f"{table.url}/review?seat=0").status_code == 400
    table.play_until(None)
    assert client.get(f"{table.url}/review?seat=0").json()["rounds"]
    assert 50 < client.get(f"{table.url}/par").json()["par"] < 150
