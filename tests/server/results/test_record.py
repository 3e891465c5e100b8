"""What a player reads of their own record, and what they can't read of another's."""

import pytest

from downhill.games import PLUGINS
from downhill.plugin.coach import DICE, Review
from downhill.server.results import history, losses
from tests.server.results.racers import Racer, delete, finish, played
from tests.server.seats import ok, refusal

ROUTES = "/record", *(f"/record/downhill/{part}" for part in ("history", "rivals", "losses"))
LOSSES = "/record/toboggan/losses"


@pytest.fixture
def ann(server):
    return Racer(server, "Ann")


def test_history_is_paged_newest_first_whatever_is_added_meanwhile(server, ann, monkeypatch):
    monkeypatch.setattr(history, "PAGE", 2)
    match = played([ann, "rookie"], "toboggan")
    tables = [finish(server, ann, "rookie", match=match) for _ in range(4)]
    first = ann.get("/record/toboggan/history")
    finish(server, ann, "rookie", match=match)
    second = ann.get(f"/record/toboggan/history?before={first['next']}")
    assert [it["table"] for it in first["races"] + second["races"]] == tables[::-1]
    assert second["next"] is None


def test_a_rating_has_a_trend_and_settles(server, ann):
    field = [ann, "rookie", "rookie", "pro", "ace"]
    seen = []
    for seed in range(10):
        finish(server, *field, game="toboggan", seed=seed, skills=["rookie"] * 5)
        seen.append(ann.record("toboggan")["rating"])
    points = [it["points"] for it in seen]
    assert seen[-1]["trend"] == [1000, *points]
    assert seen[-1]["peak"] == max(points)
    assert (seen[0]["provisional"], seen[-1]["provisional"]) == (True, False)


def test_head_to_head_counts_rated_races_against_people_and_bots(server, ann):
    bob = Racer(server, "<b>Bob</b>")
    finish(server, ann, bob, "level-2")
    finish(server, bob, ann, "level-2")
    finish(server, ann, bob, terms={"helps": ("undo",)})
    rivals = ann.get("/record/downhill/rivals")
    [person], [bot] = rivals["people"], rivals["bots"]
    assert (person["name"], person["form"], person["points"]) == (
        bob.name,
        ["ahead", "behind"],
        None,
    )
    assert (bot["name"], bot["ahead"], bot["level"], bot["behind"]) == ("Bruno (level 2)", 1, 0, 1)


def test_a_record_needs_its_own_cookie_and_names_no_player_or_key(server, ann):
    bob, stranger = Racer(server, "Bob"), Racer(server, "Eve")
    table = finish(server, ann, bob)
    for route in ROUTES:
        refusal(server.http.get(f"/_api{route}"), 401)
        assert "Ann" not in stranger.ask(route).text
    for route in (*ROUTES, f"/tables/{table}/outcome"):
        assert not any(it in bob.ask(route).text for it in (ann.id, bob.id, "key-"))
    assert stranger.outcome(table) is ok(server.http.get(f"/_api/tables/{table}/outcome")) is None


def test_a_bad_game_or_page_is_refused(ann):
    assert "chess" in refusal(ann.ask("/record/chess/history"), 400)
    refusal(ann.ask(f"/record/road/history?before={2**63}"), 422)


@pytest.mark.parametrize("game", ["downhill", "road", "toboggan"])
def test_a_review_s_costs_add_up_to_its_totals(game):
    coach = PLUGINS[game].coach
    options = {"downhill": {"tutorial": True}, "road": {"track": "village-circuit"}}.get(game)
    review = coach.review(played(["rookie"] * 2, game, options), 0, 0)
    lost = {cost.kind: cost.lost for cost in review.costs}
    is_timed = isinstance(review, Review)
    assert lost.pop(DICE) == pytest.approx(review.dice if is_timed else -review.luck, abs=1e-6)
    assert sum(lost.values()) == pytest.approx(review.decisions if is_timed else -review.choices)
    assert len(lost) > 1
    assert set(lost) <= set(coach.topics)


def test_the_worst_moment_of_a_tour_s_stage_is_in_that_stage():
    options = {"mode": "tour", "stages": [{"track": "village-circuit"}] * 3}
    match, coach = played(["rookie"] * 2, "road", options), PLUGINS["road"].coach
    assert coach.legs(match) == 3
    costs = coach.review(match, 0, 2).costs
    assert {match.history[cost.frame][0].tour.stage for cost in costs} == {2}


def test_reviews_are_made_one_a_request_and_kept(server, ann, monkeypatch):
    monkeypatch.setattr(losses, "RECENT", 2)
    how = {"game": "toboggan", "skills": ["rookie"] * 2}
    tables = [finish(server, ann, "rookie", seed=seed, **how) for seed in range(3)]
    finish(server, ann, "rookie", seats={0: {"covered": True}}, **how)
    assert (ann.get(LOSSES)["waiting"], ann.get(LOSSES)["totals"]) == (2, [])
    assert [ok(ann.ask(LOSSES, "POST"))["waiting"] for _ in range(3)] == [1, 0, 0]

    reviews = {id: ok(server.http.get(f"/api/v1/tables/{id}/seats/0/review")) for id in tables[1:]}
    found = ann.get(LOSSES)
    assert found["unit"] == "chance"
    assert found["totals"] == pytest.approx([-it["choices"] for it in reviews.values()], abs=1e-3)
    worst = found["decisions"][0]["worst"]
    turn = reviews[worst["table"]]["turns"][worst["moment"]]
    assert (turn["frame"], turn["what"]) == (worst["frame"], worst["what"])

    for table in tables:
        delete(server, table)
    after = ann.get(LOSSES)
    assert (after["totals"], after["decisions"][0]["worst"]) == (found["totals"], None)


def test_a_damaged_race_holds_up_no_other_review(server, ann):
    _, damaged = (finish(server, ann, "rookie", game="toboggan") for _ in range(2))
    server.sql("UPDATE archives SET packed = x'00' WHERE table_id = ?", damaged)
    ok(ann.ask(LOSSES, "POST"))
    found = ok(ann.ask(LOSSES, "POST"))
    assert (found["waiting"], len(found["totals"])) == (0, 1)
