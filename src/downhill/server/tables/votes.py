"""A table's vote to give a seat to someone who has lost its secret."""

from msgspec.structs import replace

from downhill.server.errors import ConflictError, ForbiddenError
from downhill.server.players.keys import Keys
from downhill.server.tables.config import Vote
from downhill.server.tables.state import TableState


def ask(draft: TableState, number: int, new_key: str, keys: Keys, online: Keys) -> None:
    """Open a vote on the seat. Whoever lost it by one takes it straight back."""
    config, seat = draft.config, draft.config.seat(number)
    if config.local or draft.phase == "over":
        raise ConflictError("Only an online race that hasn't ended can vote on a seat.")
    if seat.key is None:
        raise ConflictError(f"Nobody holds {seat.name}'s seat, so it can't have been lost.")
    if seat.former_key in keys:
        _hand_over(draft, number, new_key, None)
    elif config.held(keys):
        raise ConflictError("You have a seat here already.")
    elif seat.key in online:
        raise ConflictError(
            f"{seat.name} is connected on another device. Link this one from there."
        )
    elif config.open_vote:
        raise ConflictError("The table is voting on a seat already.")
    else:
        draft.config = replace(config, vote=Vote(seat.key, new_key))


def cast(draft: TableState, keys: Keys, *, agree: bool) -> None:
    """Count a vote. It passes with most of the voters, and one no ends it."""
    config = draft.config
    if (vote := config.open_vote) is None:
        raise ConflictError("That vote has ended.")
    voters = config.voters(vote)
    if not agree and not keys.isdisjoint({*voters, vote.old_key, vote.new_key}):
        draft.config = replace(config, vote=None)
        return
    if keys.isdisjoint(voters):
        raise ForbiddenError("Only the other players vote.")
    vote = replace(vote, ayes=vote.ayes | (keys & voters))
    draft.config = replace(config, vote=vote)
    if len(vote.ayes & voters) >= config.ayes_needed(vote):
        [number, *_] = config.held(frozenset([vote.old_key]))
        _hand_over(draft, number, vote.new_key, config.seat(number).former_key or vote.old_key)


def _hand_over(draft: TableState, number: int, key: str, former_key: str | None) -> None:
    config = draft.config.amend(number, key=key, former_key=former_key).helped("vote")
    draft.config = replace(config, vote=None)
    draft.return_seat(number)
