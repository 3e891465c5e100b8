"""Which races are rated, and what they do to a rating."""

from importlib.resources import files

import pytest

from downhill.games import PLUGINS
from downhill.server.results.ratings import FIRST_POINTS, Finisher, Rating, rate
from tests.server.results.racers import Racer, delete, finish, played
from tests.server.seats import ANN, BOT, SPRINT, Seats, ok

ROAD_COURSE = (files("downhill.games.road") / "data" / "village-circuit.toml").read_text("utf-8")
CUSTOM_ROAD = {"game": "road", "options": {"track_file": ROAD_COURSE.replace("Village", "Own")}}
FIRST_EDITION = {"options": SPRINT | {"edition": 1}}


@pytest.fixture
def ann(server):
    return Racer(server, "Ann")


@pytest.fixture
def bob(server):
    return Racer(server, "Bob")


@pytest.mark.parametrize("game", ["downhill", "road", "toboggan"])
def test_every_offered_bot_has_an_anchor(game):
    plugin = PLUGINS[game]
    assert set(plugin.results.anchors) == {id for id, it in plugin.bots.items() if it.offered}


def test_a_settled_lead_of_100_points_is_kept_by_winning_64_in_100():
    player = Rating(sigma=1.4)

    def change(place):
        field = [Finisher(place, player="ann"), Finisher(3 - place, bot="weaker")]
        return rate(field, {"ann": player}, {"weaker": FIRST_POINTS - 100})["ann"].mu - player.mu

    assert -change(2) / (change(1) - change(2)) == pytest.approx(0.64, abs=0.005)


@pytest.mark.parametrize("game", ["downhill", "road", "toboggan"])
def test_a_race_moves_the_winner_up_and_the_loser_down_in_its_game_alone(server, ann, bob, game):
    table = finish(server, ann, bob, "rookie", game=game)
    won, lost = ann.outcome(table)["race"], bob.outcome(table)["race"]
    assert (won["place"], won["seats"], won["unrated"]) == (1, 3, None)
    assert won["rating_after"] > won["rating_before"] == FIRST_POINTS > lost["rating_after"]
    assert [it["game"] for it in ann.get("/record")["games"] if it["rating"]] == [game]


@pytest.mark.parametrize(
    ("how", "reason"),
    [
        ({"terms": {"helps": ("hint",)}}, "hint"),
        ({"terms": {"helps": ("undo",)}}, "undone"),
        ({"terms": {"helps": None}}, "before this server"),
        ({"seats": {1: {"stand_ins": {"allowance": 99}}}}, "stood in"),
        ({"options": {"tutorial": True}}, "tutorial"),
        ({"options": SPRINT | {"rules_file": "[dashboard]\nstamina = 9"}}, "house rules"),
        (FIRST_EDITION, "newest edition"),
        (CUSTOM_ROAD, "ready-made"),
        ({"game": "toboggan", "picks": [{"skill": 9}, None]}, "different numbers"),
        ({"game": "toboggan", "options": {"settings": {"dc": 5}}}, "as they come"),
    ],
)
def test_an_unrated_race_says_why_and_stays_in_the_history(server, ann, how, reason):
    finish(server, ann, "rookie", **how)
    game = how.get("game", "downhill")
    [race] = ann.history(game)
    assert reason in race["unrated"]
    assert race["rating_after"] is ann.record(game)["rating"] is None


@pytest.mark.parametrize("how", [FIRST_EDITION, CUSTOM_ROAD])
def test_any_edition_or_track_is_rated_between_people(server, ann, bob, how):
    assert ann.outcome(finish(server, ann, bob, **how))["race"]["unrated"] is None


def test_a_random_mountain_is_rated_against_bots(server, ann):
    table = finish(server, ann, "rookie", options={"track": "random"})
    assert ann.outcome(table)["race"]["unrated"] is None


def test_a_player_in_two_seats_has_one_unrated_result(server, ann):
    finish(server, ann, ann, "rookie")
    [race] = ann.history()
    assert "shared" in race["unrated"]


def test_a_bot_can_lose_a_rating_for_its_person_but_not_win_one(server, ann, bob):
    covered = {"covered": True}
    table = finish(server, ann, bob, seats={0: covered, 1: covered})
    assert ann.outcome(table)["race"]["rating_after"] == FIRST_POINTS
    assert bob.outcome(table)["race"]["rating_after"] < FIRST_POINTS


def test_a_seat_adopted_after_a_rated_race_stays_unrated(server, ann, bob):
    table = finish(server, ann, bob, "rookie")
    guest = "rated_as = NULL, rating_before = NULL, rating_after = NULL"
    server.sql(f"UPDATE results SET {guest} WHERE player_id = ?", bob.id)
    assert bob.outcome(table)["race"]["unrated"] == "You had no player yet."
    assert bob.record()["rated"] == 0


def test_an_imported_race_is_in_no_record(server, ann):
    assert ann.outcome(finish(server, ann, "rookie", terms={"imported": True})) is None
    assert ann.history() == []


def test_only_a_race_that_counts_outlives_its_table(server, ann):
    match = played([ann, "rookie"])
    for helps in ((), ("hint",)):
        delete(server, finish(server, ann, "rookie", match=match, terms={"helps": helps}))
    assert [(it["table"], it["unrated"]) for it in ann.history()] == [(None, None)]


def test_a_table_played_through_its_routes_is_filed_by_the_time_its_outcome_is_read(server, ann):
    new = {"players": [ANN, BOT], "game": "toboggan", "start": True}
    made = ok(server.http.post("/api/v1/tables", json=new, headers=ann.headers))
    table = Seats(server, made["id"], made["seat_secrets"], made["host_secret"])
    assert ann.outcome(table.id) is None
    table.finish()
    outcome = ann.outcome(table.id)
    assert outcome["covered"]
    assert (outcome["race"]["unrated"], outcome["race"]["rivals"]) == (None, ["Bot"])


def test_sleds_that_all_make_it_share_first_place():
    options = {"track": "village-hill"}
    match = played(["rookie"] * 3, "toboggan", options, skills=["rookie", "random", "rookie"])
    placings = PLUGINS["toboggan"].results.placings(match)
    assert sorted((it.seat, it.place) for it in placings) == [(0, 1), (1, 3), (2, 1)]
