"""A competition's tables: deadlines, absence, deletion and restarts."""

import time

from downhill.server.competitions.organiser import Competitions
from tests.server.hosting import Server, eventually
from tests.server.leagues import HOUR, SHORT, SHORT_ROAD, League, bots, people
from tests.server.seats import ok, refusal


def with_people(server, names="Ann Bob", **terms):
    """Returns a league of four whose people have entered, and whose first round is open."""
    league = League.found(server, [*people(names), *bots(4 - len(names.split()))], **terms)
    league.enter(*names.split())
    ok(league.draw())
    return league


def no_shows(league):
    """Returns the names of those who have no place at the first table of round 1."""
    starters = league.overview()["rounds"][0]["fixtures"][0]["starters"]
    names = league.tables(1)[0]["entrants"]
    return [name for name, starter in zip(names, starters, strict=True) if not starter["place"]]


def move(table, seat):
    ok(table.act(seat, eventually(lambda: table.state()["turns"])[0]["actions"][0]))


def test_one_who_stays_away_holds_up_neither_the_start_nor_the_next_round(own_server):
    league = with_people(own_server, deadline=HOUR, opens="when-done")
    table, seat = league.seat("Ann")
    ok(table.change(seat, ready=True))
    assert "Bob" in refusal(table.send("POST", "/start"), 409)
    own_server.clock.advance(HOUR / 2)
    eventually(lambda: table.get()["phase"] == "playing")
    move(table, seat)
    own_server.restart()
    own_server.clock.advance(HOUR / 2)
    league.await_rounds(2)
    assert no_shows(league) == ["Bob"]


def test_one_who_never_got_a_turn_is_no_no_show_but_one_who_kept_them_waiting_is(own_server):
    league = League.found(
        own_server,
        people("Ann Bob Cat Dan"),
        game="road",
        programme=[SHORT_ROAD],
        table_size=2,
        deadline=HOUR,
    )
    league.enter("Ann", "Bob", "Cat", "Dan")
    names = ok(league.draw())["tables"][0]["entrants"]
    ok(league.type_in(1, 2))
    for table, seat in map(league.seat, names):
        ok(table.change(seat, ready=True))
    ok(table.send("POST", "/start"))
    (blocker,) = table.state()["deciders"]
    own_server.clock.advance(HOUR)
    league.await_results()
    assert [league.points()[names[seat]] for seat in (blocker, 1 - blocker)] == [0, 10]


def test_one_who_is_still_racing_at_the_deadline_keeps_the_seat_on_a_short_clock(own_server):
    league = with_people(own_server, "Ann", deadline=HOUR)
    table, seat = league.seat("Ann")
    table.begin()
    with table.socket() as socket:
        socket.next("table")
        own_server.clock.advance(HOUR)
        eventually(lambda: table.get()["settings"]["clock"] == 60)
        assert table.get()["seats"][seat]["away"] is None
        move(table, seat)
        eventually(lambda: table.state()["turns"])
        own_server.clock.advance(61)
        league.await_results()
    assert no_shows(league) == []


def test_rounds_open_at_their_times(own_server):
    times = {"begins": time.time() + HOUR, "deadline": HOUR, "opens": "at-deadline"}
    league = League.on_cardboard(own_server, "Ann Bob Cat Dan", **times)
    assert league.phase() == "entries"
    own_server.clock.advance(HOUR)
    league.await_rounds(1)
    league.type_alphabetically()
    assert league.overview()["opens_at"] == league.overview()["rounds"][0]["deadline"]
    for count in (2, 3):
        own_server.clock.advance(HOUR)
        league.await_rounds(count)
    assert league.overview()["rounds"][1]["fixtures"][0]["status"] == "void"


def test_a_table_whose_people_have_all_withdrawn_finishes_without_a_deadline(server):
    league = with_people(server, "Ann")
    ok(league.change("Ann", league.secrets["Ann"], withdrawn=True))
    league.await_results()
    assert no_shows(league) == ["Ann"]


def test_a_deleted_table_is_raced_again_typed_in_or_left_void(server):
    league = with_people(server)
    first = league.hosting()
    ok(first.send("DELETE"))
    assert league.fixtures()[0]["status"] == "deleted"
    ok(league.send("POST", "/rounds/1/tables/1/again"))
    table, seat = league.seat("Ann")
    assert table.id != first.id
    assert table.get()["you"]["seats"] == [seat]
    ok(league.type_in(1, 1, Ann=1))
    refusal(table.send("GET"), 404)
    ok(league.draw())
    ok(league.hosting().send("DELETE"))
    ok(league.draw())
    assert league.overview()["rounds"][1]["fixtures"][0]["status"] == "void"
    assert league.points()["Ann"] == 10


def test_a_result_is_caught_up_after_a_crash_and_outlives_its_table(own_server, monkeypatch):
    async def never(self):
        pass

    with monkeypatch.context() as patch:
        patch.setattr(Competitions, "tick", never)
        own_server.restart()
        league = League.found(own_server, bots(4), programme=[SHORT])
        ok(league.draw())
        eventually(lambda: own_server.sql("SELECT 1 FROM races"))
        assert own_server.sql("SELECT 1 FROM awaited_tables")
    own_server.restart()
    eventually(lambda: not own_server.sql("SELECT 1 FROM awaited_tables"))
    own_server.restart()
    assert sum(league.points().values()) == 25
    assert not own_server.tables.in_memory
    ok(league.hosting().send("DELETE"))
    assert sum(league.points().values()) == 25


def test_a_freed_entry_is_claimed_again_with_its_seat(server):
    league = with_people(server)
    lost, seat = league.seat("Ann")
    assert "taken" in refusal(league.claim("ann"), 409)
    ok(league.change("Ann", free=True))
    league.enter("Ann")
    assert league.seat("Ann")[0].get()["you"]["seats"] == [seat]
    assert lost.get()["you"]["seats"] == []


def test_a_round_that_cannot_open_waits_for_the_organiser_and_says_why(tmp_path):
    with Server(tmp_path, tables=(2, 0), spare_loopback=False) as server:
        league = with_people(server, opens="when-done")
        ok(league.type_in(1, 1, Ann=1))
        assert "too many tables" in eventually(lambda: league.overview()["held"])
        refusal(league.draw(), 429)
        assert len(league.public()["rounds"]) == 1


def test_even_a_damaged_competition_is_deleted_with_its_unfinished_tables(server):
    league = with_people(server)
    table = league.hosting()
    server.sql("UPDATE competitions SET sheet = '{' WHERE id = ?", league.id)
    assert "damaged" in refusal(league.send("GET"), 422)
    ok(league.send("DELETE", prefix="/api/v1"))
    refusal(table.send("GET"), 404)
    refusal(league.send("GET"), 404)
