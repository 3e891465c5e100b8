"""Competitions as a script runs them, and their scoring."""

import csv
from io import StringIO

import pytest

from tests.server.leagues import CUT_SHORT, SHORT, SHORT_ROAD, League, bots, people
from tests.server.seats import Seats, ok, refusal

FOUR = "Ann Bob Cat Dan"
EIGHT = f"{FOUR} Eve Fay Gus Hal"


def post(server, **fields):
    new = {"game": "downhill", "format": "league", "entrants": bots(4)} | fields
    return server.http.post("/api/v1/competitions", json=new)


def race_round(league):
    """Returns the round's tables once each reads as over."""
    tables = [Seats(league.server, it["id"], []) for it in ok(league.draw())["tables"]]
    for table in tables:
        table.standings()
    return tables


def test_a_script_gets_the_rounds_that_it_asks_for_with_each_result_at_once(server):
    league = League(server, ok(post(server, rounds=2, options=SHORT)))
    (table,) = race_round(league)
    standings = league.public()["standings"]
    winner = table.get()["seats"][table.state()["standings"][0]["seat"]]["name"]
    assert (standings[0]["name"], standings[0]["points"]) == (winner, 10)
    assert len(league.public()["rounds"]) == 1
    race_round(league)
    assert sum(league.points().values()) == 2 * (10 + 7 + 5 + 3)
    assert league.public()["over"]
    assert "over" in refusal(league.draw(), 409)


def test_a_road_race_knockout_has_one_winner(server):
    league = League(server, ok(post(server, game="road", format="knockout", options=SHORT_ROAD)))
    race_round(league)
    assert list(league.points().values()) == [1, 0, 0, 0]
    assert league.public()["over"]


@pytest.mark.parametrize(
    ("fields", "status", "words"),
    [
        ({"entrants": bots(3)}, 422, "at least 4"),
        ({"entrants": bots(201)}, 422, "at most 200"),
        ({"entrants": [*bots(4), {"name": " "}]}, 422, "entrants.4.name"),
        ({"entrants": [*bots(4), {"name": "Zed", "bot": "rooky"}]}, 400, "Zed"),
        ({"game": "toboggan"}, 400, "no competitions"),
        ({"options": {"track": "nowhere"}}, 400, "Round 1"),
        ({"options": {"mode": "time-attack"}}, 400, "1 rider"),
        ({"format": "knockout", "entrants": bots(40), "rounds": 2}, 400, "3 to 39 rounds"),
        ({"name": "x" * 61}, 422, "at most 60"),
    ],
)
def test_a_bad_competition_is_refused_with_its_cause(server, fields, status, words):
    assert words in refusal(post(server, **fields), status)


@pytest.mark.parametrize(
    ("terms", "words"),
    [
        ({"points": [3, 5]}, "Place 2"),
        ({"dropped": 3}, "none to count"),
        ({"start_within": 600}, "needs a deadline"),
        ({"opens": "at-deadline"}, "there is none"),
        ({"programme": [{}, {"track": "nowhere"}]}, "Round 2"),
    ],
)
def test_terms_that_make_no_sense_change_nothing(server, terms, words):
    league = League.on_cardboard(server, FOUR)
    assert words in refusal(league.amend(**terms), 400)
    assert league.overview()["amended"] == 1


def test_a_long_title_and_namesakes_are_all_kept(server):
    league = League(server, ok(post(server, name="x" * 60, entrants=people("Ann ann Bob Cat"))))
    assert league.public()["name"] == "x" * 60
    assert list(league.points()) == ["Ann", "ann 2", "Bob", "Cat"]


def test_a_repeated_request_is_carried_out_once(server):
    new = {"game": "downhill", "format": "league", "entrants": people(FOUR), "options": CUT_SHORT}
    headers = {"Idempotency-Key": "a request that is sent twice"}
    made = [ok(server.http.post("/api/v1/competitions", json=new, headers=headers)) for _ in "12"]
    assert made[0] == made[1]
    league, key = League(server, made[0]), "another that is sent twice"
    assert ok(league.claim("Ann", key=key)) == ok(league.claim("Ann", key=key))
    assert ok(league.draw(key=key)) == ok(league.draw(key=key))
    assert "waits for table 1" in refusal(league.draw(), 409)


def test_ties_share_points_and_a_no_show_has_none(server):
    league = League.on_cardboard(server, FOUR)
    assert ok(league.draw())["tables"][0]["id"] is None
    ok(league.type_in(1, 1, Bob=2, Cat=2, Dan=7))
    rows = [tuple(row.values()) for row in league.public()["standings"]]
    assert rows == [(1, "Bob", 8.5), (1, "Cat", 8.5), (3, "Dan", 5), (4, "Ann", 0)]


def test_a_race_that_nobody_finishes_gives_no_points_and_no_win(server):
    league = League.found(server, bots(4))
    race_round(league)
    assert list(league.points().values()) == [0, 0, 0, 0]
    assert [row["wins"] for row in league.overview()["standings"]] == [0, 0, 0, 0]
    places = [starter["place"] for starter in league.fixtures()[0]["starters"]]
    assert places == [4, 4, 4, 4]
    ok(league.send("PUT", "/rounds/1/tables/1/result", {"places": places}))
    assert league.fixtures()[0]["status"] == "raced"
    league.type_alphabetically()
    assert list(league.points().values()) == [10, 7, 5, 3]


def test_level_points_go_by_wins_and_the_worst_round_can_be_dropped(server):
    league = League.on_cardboard(server, FOUR, rounds=2, points=[4, 3, 2, 1])
    for round, places in enumerate([(2, 1, 3, 4), (2, 3, 1, 4)], start=1):
        ok(league.draw())
        ok(league.type_in(round, 1, **dict(zip(FOUR.split(), places, strict=True))))
    assert list(league.points().items()) == [("Bob", 6), ("Cat", 6), ("Ann", 6), ("Dan", 2)]
    ok(league.amend(dropped=1))
    ok(league.change("Dan", bonus=-2))
    assert league.points() == {"Bob": 4, "Cat": 4, "Ann": 3, "Dan": -1}


def test_an_earlier_round_can_be_corrected_and_says_so(server):
    league = League.on_cardboard(server, FOUR, opens="when-done")
    ok(league.draw())
    league.type_alphabetically()
    league.await_rounds(2)
    ok(league.type_in(1, 1, Dan=1, Ann=2))
    assert league.points() == {"Dan": 10, "Ann": 7, "Bob": 0, "Cat": 0}
    assert league.overview()["rounds"][0]["fixtures"][0]["status"] == "corrected"
    short = league.send("PUT", "/rounds/1/tables/1/result", {"places": [1]})
    assert "4 entrants" in refusal(short, 400)


def test_a_late_entrant_races_from_the_next_round_and_a_withdrawn_one_does_not(server):
    league = League.on_cardboard(server, FOUR, rounds=2, open_entry=True)
    league.enter("Zed", "Bob")
    ok(league.change("Zed", league.secrets["Zed"], withdrawn=True))
    ok(league.draw())
    league.enter("Eve")
    league.type_alphabetically()
    ok(league.change("Bob", league.secrets["Bob"], withdrawn=True))
    assert sorted(ok(league.draw())["tables"][0]["entrants"]) == ["Ann", "Cat", "Dan", "Eve"]
    assert league.points() == {"Ann": 10, "Bob": 7, "Cat": 5, "Dan": 3, "Eve": 0}
    assert "closed" in refusal(league.claim("Fay"), 409)


def test_a_knockout_sends_the_best_through_and_the_next_in_place_of_a_withdrawal(server):
    league = League.on_cardboard(server, EIGHT, format="knockout", table_size=4)
    first, second = (sorted(it["entrants"]) for it in ok(league.draw())["tables"])
    league.type_alphabetically()
    ok(league.change(first[0], withdrawn=True))
    finalists = sorted([*first[1:3], *second[:2]])
    assert sorted(ok(league.draw())["tables"][0]["entrants"]) == finalists
    league.type_alphabetically()
    assert list(league.points())[:4] == finalists
    assert list(league.points().values()) == [2, 1, 1, 1, 0, 0, 0, 0]
    assert "over" in refusal(league.claim(finalists[0]), 409)
    assert league.public()["over"]


def test_a_correction_that_changes_who_went_through_needs_the_next_round_taken_back(server):
    league = League.on_cardboard(server, EIGHT, format="knockout", table_size=4, opens="when-done")
    a, b, c, d = sorted(ok(league.draw())["tables"][0]["entrants"])
    league.type_alphabetically()
    league.await_rounds(2)
    ok(league.type_in(1, 1, **{b: 1, a: 2, d: 3, c: 4}))
    upset = {d: 1, a: 2, b: 3, c: 4}
    assert f"put {b} out" in refusal(league.type_in(1, 1, **upset), 409)
    ok(league.send("DELETE", "/rounds/2"))
    ok(league.type_in(1, 1, **upset))
    assert league.overview()["opens_at"] is None
    assert {a, d} < set(ok(league.draw())["tables"][0]["entrants"])


def test_the_csv_keeps_names_as_text(server):
    names = ["=1+1", '@Zoë, "Z"', "-2", "a;=b"]
    league = League.found(server, [{"name": name} for name in names], cardboard=True)
    ok(league.draw())
    ok(league.type_in(1, 1, **{names[0]: 1, names[1]: 2, names[2]: 3}))
    text = league.send("GET", "/standings.csv", secret=None).content.decode("utf-8-sig")
    assert list(csv.reader(StringIO(text))) == [
        [
            "Rank",
            "Name",
            "Points",
            "Wins",
            "Adjustment",
            "Status",
            "Round 1 place",
            "Round 1 points",
        ],
        ["1", "'=1+1", "10", "1", "0", "", "1", "10"],
        ["2", '\'@Zoë, "Z"', "7", "0", "0", "", "2", "7"],
        ["3", "'-2", "5", "0", "0", "", "3", "5"],
        ["4", "a;=b", "0", "0", "0", "", "no-show", "0"],
    ]
    assert '"a;=b"' in text
