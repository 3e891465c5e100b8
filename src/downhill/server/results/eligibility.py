"""Which finished games are rated, and which count in a career."""

from collections.abc import Sequence

from downhill.engine.game import MASTER
from downhill.server.tables.config import Help
from downhill.server.tables.state import TableState

_HELPS: dict[Help, str] = {
    "hint": "A hint was used.",
    "undo": "An action was undone.",
    "vote": "A seat changed hands by a vote.",
}
_MOST_STOOD_IN = 0.1
"""The share of a bot's decisions that a weaker one may make before it is no longer itself."""


def why_unrated(state: TableState, owners: Sequence[str]) -> str | None:
    """Return the reason, or None if the game is rated. `owners` has each owned seat's player."""
    config = state.config
    bots = [seat.bot for seat in config.taken if seat.bot]
    if config.helps is None:
        return "It began before this server kept ratings."
    if reason := _why_irregular(state):
        return reason
    if len(set(owners)) < len(owners) or (config.local and len(config.people) > 1):
        return "Several people shared one screen or one player."
    if any(bot not in state.plugin.results.anchors for bot in bots):
        return "One of its bots has no rating."
    if not owners or len(owners) + len(bots) < 2:
        return "It takes a player and a rated rival."
    return _HELPS[config.helps[0]] if config.helps else None


def stage_attempted(state: TableState) -> str | None:
    """Return the stage of a career that the game's one person played, hints and undo allowed."""
    people = state.config.people
    if len(people) != 1 or people[0].covered or _why_irregular(state):
        return None
    return state.plugin.results.stage(state.match)


def _why_irregular(state: TableState) -> str | None:
    """Return why the game, or a bot in it, wasn't the usual one."""
    match, plugin = state.match, state.plugin
    if match.made[MASTER]:
        return "A game master made rulings."
    if plugin.tuning and plugin.tuning.notice(match.setup):
        return "It had house rules."
    for number, seat in enumerate(state.config.taken):
        if seat.bot and sum(seat.stand_ins.values()) > _MOST_STOOD_IN * match.made[number]:
            return "A weaker bot often stood in for one of its bots."
    return plugin.results.unrated(match)
