"""The rules editor's routes."""

import pytest

from downhill.games import OFFERED, find_plugin
from downhill.lab import comparison
from tests.server.seats import ok, refusal


def route(game, path=""):
    return f"/_api/games/{game}/rules-editor{path}"


def test_a_draft_comes_back_as_a_file_that_opens_as_the_same_draft(server):
    changes = {"cards.gust.name": "Gust", "cards.gust.velocity": 2, "tricks.whip": False}
    draft = {"name": 'Wind "2"', "edition": 1, "changes": changes}
    checked = ok(server.http.post(route("downhill", "/check"), json=draft))
    assert checked["looks"]["cards.gust"]["text"] == "+2 Velocity."
    assert f'id="{checked["looks"]["cards.gust"]["sprite"]}"' in checked["sprites"]

    text = checked["file"]["text"]
    stored = ok(server.http.post("/_api/games/downhill/house-rules?name=it", content=text))
    assert checked["file"] | {"warnings": []} == stored
    opened = ok(server.http.post(route("downhill", "/file?name=it&edition=2"), content=text))
    assert (opened["name"], opened["edition"]) == ('Wind "2"', 1)
    assert opened["changes"].items() >= changes.items()


@pytest.mark.parametrize(
    ("draft", "key", "reason"),
    [
        ({"changes": {"feed.least": 9}}, "feed.least", "can't be under its least"),
        ({"changes": {"quality": None}}, "quality", "a whole number from 0 to 3"),
        ({"changes": {"nonsense": 1}}, "nonsense", "Unknown rule"),
        ({"name": "x" * 61}, "", "up to 60 letters"),
    ],
)
def test_a_draft_with_a_problem_has_no_file(server, draft, key, reason):
    draft = {"name": "", "edition": 2, "changes": {}} | draft
    checked = ok(server.http.post(route("road", "/check"), json=draft))
    assert checked["file"] is None
    assert reason in checked["problems"][key]


@pytest.mark.parametrize("game", OFFERED)
def test_every_edition_has_a_form_with_tracks_to_try_it_on(server, game):
    for edition in find_plugin(game).editions:
        form = ok(server.http.get(route(game, f"?edition={edition}")))
        assert len(form["groups"]) == len(find_plugin(game).descriptions.groups)
        assert len(form["tracks"]) > 1
    assert "edition" in refusal(server.http.get(route(game, "?edition=9")), 400)


def test_a_comparison_finds_a_large_change_and_invents_none(server, monkeypatch):
    monkeypatch.setattr(comparison, "MOST_RACES", 40)
    blank = ok(server.http.get("/_api/games/toboggan/builder"))["blank"]

    def compare(rules):
        asked = {"rules_file": rules, "track_file": blank}
        return ok(server.http.post(route("toboggan", "/comparison"), json=asked))

    harder, same = compare("dc = 18"), compare("rider_die = 8")
    [made_it] = [figure for figure in harder["figures"] if figure["name"] == "Made it"]
    assert (harder["races"], made_it["real"]) == (40, True)
    assert max(made_it["whisker"]) < 0
    assert "only noise in 40 paired races" in same["verdict"]


def test_a_comparison_that_runs_out_of_time_claims_nothing(server, monkeypatch):
    monkeypatch.setattr(comparison, "MOST_SECONDS", -1)
    found = ok(server.http.post(route("road", "/comparison"), json={"rules_file": "quality = 2"}))
    assert (found["races"], found["figures"]) == (0, [])
    assert "too few" in found["verdict"]


def test_a_comparison_takes_no_track_from_the_servers_disk(server):
    asked = {"rules_file": "", "track": "examples/goat-run.toml"}
    answer = server.http.post(route("downhill", "/comparison"), json=asked)
    assert "Unknown track" in refusal(answer, 400)


def test_toboggans_house_rules_reach_the_table_and_say_what_is_in_force(server):
    rules = "dc = 14\nstructure = 9\nskill = 7"
    options = {"rules_file": rules, "rules_name": "Icy.toml", "settings": {"dc": 12}}
    players = [{"name": "A"}, {"name": "B", "pick": {"skill": 1}}]
    setup = {"game": "toboggan", "players": players, "options": options, "start": True}
    id = ok(server.http.post("/api/v1/tables", json=setup))["id"]
    notice = ok(server.http.get(f"/_api/tables/{id}"))["house_rules"]
    assert (notice["name"], notice["changes"][0]) == ("Icy", "Dc: 12 instead of the track's own")

    setup = find_plugin("toboggan").setup_from_lobby(2, options, None, [None, {"skill": 1}])
    assert (setup.settings.dc, setup.settings.structure) == (12, 9)
    assert [driver.skill for driver in setup.drivers] == [7, 1]
