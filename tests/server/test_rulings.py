from tests.server.seats import ANN, BOB, Seats, ok, refusal

HARDER = {"do": "amend", "setting": "dc", "value": 15}
OFF = {"do": "speed", "speed": 1}


def chase(server):
    return Seats.online(server, ANN, BOB, game="toboggan", options={})


def rule(device, *rulings, after=0):
    return device.send("POST", "/rulings", {"after": after, "rulings": rulings})


def test_only_the_host_rules_and_a_repeat_is_refused(server):
    table = chase(server)
    assert refusal(rule(table.holding(0), HARDER), 403)
    assert "game master" in refusal(table.act(0, HARDER), 400)
    assert ok(rule(table, HARDER))["rulings"] == 1
    assert refusal(rule(table, HARDER), 409)


def test_rulings_land_together_or_not_at_all(server):
    table = chase(server)
    assert refusal(rule(table, HARDER, {"do": "takeback", "seat": 0}), 400)
    assert table.state()["rulings"] == 0


def test_a_route_chosen_before_a_ruling_is_asked_again(server):
    table = chase(server)
    decision = table.turn(0)["decision"]
    ok(rule(table, HARDER))
    assert refusal(table.act(0, OFF, decision), 409)
    ok(table.act(0, OFF))


def test_a_take_back_reopens_a_chase_outlives_a_restart_and_is_on_the_record(own_server):
    table = chase(own_server)
    for seat in (0, 1):
        ok(table.act(seat, {"do": "abandon"}))
    assert ok(rule(table, {"do": "takeback", "seat": 1}))["deciders"] == [1]
    own_server.restart()
    assert table.summary()["phase"] == "playing"
    table.finish()
    record = table.send("GET", "/record")
    assert {"seat": -1, "action": {"do": "takeback", "seat": 1}} in record.json()["entries"]
    ok(own_server.http.post("/api/v1/records", content=record.content))


def test_downhill_has_no_game_master(server):
    assert refusal(
        rule(Seats.local(server, ANN), {"do": "dial", "gear": 1, "effort": "pedal"}), 400
    )
