import pytest

from downhill.engine.bots import RandomBot, play_out
from downhill.engine.chance import RandomChance, ScriptedChance
from downhill.engine.errors import IllegalActionError, MalformedActionError, SetupError
from downhill.engine.match import Match
from downhill.engine.record import Entry, Player
from tests.engine.toy import Scored, Setup, Throw, Toy, toy_match


@pytest.fixture
def match():
    return toy_match(ScriptedChance(["1", (2, 3), (4,), (6,)]))


def test_there_is_a_player_for_each_seat():
    with pytest.raises(SetupError, match="1 players for 2 seats"):
        Match(Toy(), Setup(10), [Player("Ana")], RandomChance(1))


def test_each_action_is_written_down_with_its_luck(match):
    assert match.play(1, Throw(2)) == [Scored(5)]
    assert (match.record().luck, match.entries) == (("1",), [Entry(1, Throw(2), ((3, 2),))])
    assert [state.scores for state, _ in match.history] == [(0, 0), (0, 5)]
    assert (match.deciders, match.actions(1), match.standings) == ([0], [], [])


def test_an_illegal_action_leaves_no_trace(match):
    before = match.record(), match.state
    with pytest.raises(IllegalActionError):
        match.play(0, Throw(1))
    assert (match.record(), match.state) == before


def test_rewinding_forgets_the_later_entries(match):
    match.play(1, Throw(2))
    before = match.record(), match.state
    match.play(0, Throw(1))
    match.play(1, Throw(1))
    assert match.standings
    match.rewind(1)
    assert (match.record(), match.state) == before


def test_an_action_is_read_from_its_json_form(match):
    assert match.read_action({"type": "Throw", "dice": 2}) == Throw(2)


@pytest.mark.parametrize("data", [None, "throw", [], {}, {"type": "Jump"}, {"dice": "two"}])
def test_anything_else_is_malformed(match, data):
    with pytest.raises(MalformedActionError, match="isn't an action"):
        match.read_action(data)


def test_bots_play_to_the_end_and_a_seed_gives_one_game():
    def played(seed):
        match = toy_match(RandomChance(1), goal=100)
        play_out(match, [RandomBot(), RandomBot()], seed)
        assert match.standings
        return match.record()

    assert played(1) == played(1) != played(2)
