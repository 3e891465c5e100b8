"""How a player has fared against each rival, in rated races."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from downhill.games import find_plugin
from downhill.server.storage.store import Store

MOST_PEOPLE = 30
FORM = 5
Meeting = Literal["ahead", "level", "behind"]

_MEETINGS = """SELECT rival.bot, rival.player_id, own.place, rival.place FROM results AS own
    CROSS JOIN results AS rival ON rival.race_id = own.race_id AND rival.seat != own.seat
    WHERE own.player_id = ? AND own.race_game = ? AND own.rating_after IS NOT NULL
    ORDER BY own.race_id"""


class Colours(Struct):
    colour: str
    trim: str


class Rival(Struct, kw_only=True):
    name: str
    colours: Colours | None = None
    """A person's."""
    bot: str | None = None
    points: int | None = None
    """A bot's rating. A person's is their own to read."""
    ahead: int
    """The races in which the player finished ahead of this rival."""
    level: int
    behind: int
    form: Sequence[Meeting]
    """The latest meetings, oldest first."""


class Rivals(Struct):
    people: list[Rival]
    """The most often met first."""
    bots: list[Rival]
    """The strongest first."""


def head_to_head(store: Store, player: str, game: str) -> Rivals:
    people: dict[str, list[Meeting]] = {}
    bots: dict[str, list[Meeting]] = {}
    for bot, person, own, theirs in store.rows(_MEETINGS, player, game):
        meeting: Meeting = "ahead" if own < theirs else "behind" if own > theirs else "level"
        if bot or person:
            (bots if bot else people).setdefault(bot or person, []).append(meeting)
    most_met = sorted(people, key=lambda id: -len(people[id]))[:MOST_PEOPLE]
    results = find_plugin(game).results
    strongest = sorted(bots, key=lambda bot: -results.anchors.get(bot, 0))
    looks = "SELECT name, colour, trim FROM players WHERE id = ?"
    return Rivals(
        [
            _rival(name, people[id], colours=Colours(*colours))
            for id in most_met
            for name, *colours in store.rows(looks, id)
        ],
        [
            _rival(results.bot_name(bot), bots[bot], bot=bot, points=results.anchors.get(bot))
            for bot in strongest
        ],
    )


def _rival(
    name: str,
    meetings: list[Meeting],
    colours: Colours | None = None,
    bot: str | None = None,
    points: int | None = None,
) -> Rival:
    return Rival(
        name=name,
        colours=colours,
        bot=bot,
        points=points,
        ahead=meetings.count("ahead"),
        level=meetings.count("level"),
        behind=meetings.count("behind"),
        form=meetings[-FORM:],
    )
