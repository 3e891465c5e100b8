"""A game keeps the rule logic that it began under."""

import pickle

import pytest
from msgspec.structs import replace

from downhill.engine.chance import ScriptedChance
from downhill.engine.errors import RecordError, SetupError
from downhill.engine.match import Match
from downhill.engine.record import Player, dumps
from downhill.engine.replay import loads
from tests.engine.revised_toy import FirstRelease, Rules, SecondRelease, Setup
from tests.engine.toy import Throw

OLD, NEW = FirstRelease(), SecondRelease()
PLAYERS = Player("Ann"), Player("Bob")


def throw_double(match, face):
    match.chance = ScriptedChance([(face, face)])
    match.play(match.deciders[0], Throw(2))
    return match


def begun(game, setup=None):
    return throw_double(Match(game, setup or Setup(), PLAYERS, ScriptedChance([])), 3)


def reopened(record, game=NEW):
    return loads(dumps(record), {"toy": game})


def test_a_new_game_plays_and_saves_the_newest_revision():
    match = reopened(begun(NEW).record())
    assert (match.state.scores, match.record().revision) == ((12, 0), 2)


def test_an_old_record_replays_and_plays_on_under_the_old_logic():
    match = reopened(begun(OLD).record())
    assert match.state.scores == (6, 0)
    assert throw_double(match, 4).state.scores == (6, 8)


def test_it_saves_the_bytes_that_the_old_release_would():
    old = begun(OLD)
    saved = throw_double(reopened(old.record()), 4).record()
    assert saved.revision == 1
    assert dumps(saved) == dumps(throw_double(old, 4).record())


def test_copies_rewinds_and_rematches_keep_the_revision():
    match = reopened(begun(OLD).record())
    rewound = match.copy()
    rewound.rewind(0)
    rematch = Match(match.game, match.setup, PLAYERS, ScriptedChance([]))
    for each in (match.copy(), pickle.loads(pickle.dumps(match)), rewound, rematch):
        assert throw_double(each, 5).history[-1][1][0].points == 10
        assert each.record().revision == 1


@pytest.mark.parametrize(
    ("revision", "cause"),
    [(0, "its revision is 0"), (-1, "its revision is -1"), (3, "up to revision 2. Upgrade")],
)
def test_a_record_of_an_unknown_revision_is_refused(revision, cause):
    with pytest.raises(RecordError, match=cause):
        reopened(replace(begun(NEW).record(), revision=revision))


def test_a_game_that_declares_no_revisions_has_only_the_first():
    with pytest.raises(RecordError, match="up to revision 1"):
        reopened(begun(NEW).record(), OLD)


@pytest.mark.parametrize("revision", [0, 1, 2, 3])
def test_a_revision_inside_a_records_set_up_is_refused(revision):
    record = replace(begun(NEW).record(), setup=Setup(rules=Rules(revision=revision)))
    with pytest.raises(RecordError, match="at its set-up: a revision belongs beside"):
        reopened(record)


@pytest.mark.parametrize("revision", [0, 3])
def test_a_match_cant_start_under_an_unknown_revision(revision):
    with pytest.raises(SetupError, match=f"no revision {revision}"):
        begun(NEW, Setup(rules=Rules(revision=revision)))
