"""Which finished games are rated."""

from collections.abc import Sequence

from downhill.engine.game import MASTER
from downhill.server.tables.config import Help
from downhill.server.tables.state import TableState

_HELPS: dict[Help, str] = {
    "hint": "A hint was used.",
    "undo": "An action was undone.",
    "vote": "A seat changed hands by a vote.",
}


def why_unrated(state: TableState, owners: Sequence[str | None]) -> str | None:
    """Return the reason, or None if the game is rated. `owners` has each seat's player, if any."""
    config, match, plugin = state.config, state.match, state.plugin
    players = [owner for owner in owners if owner]
    bots = [seat.bot for seat in config.taken if seat.bot]
    if config.helps is None:
        return "It began before this server kept ratings."
    if config.helps:
        return _HELPS[config.helps[0]]
    if match.made[MASTER]:
        return "A game master made rulings."
    if plugin.tuning and plugin.tuning.notice(match.setup):
        return "It had house rules."
    if len(set(players)) < len(players) or (config.local and len(config.people) > 1):
        return "Several people shared one screen or one player."
    if any(bot not in plugin.results.anchors for bot in bots):
        return "One of its bots has no rating."
    if not players or len(players) + len(bots) < 2:
        return "It takes a player and a rated rival."
    return plugin.results.unrated(match)
