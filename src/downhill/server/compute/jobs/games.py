"""What the page shows of a game away from any table."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct
from msgspec.structs import asdict

from downhill.engine.editions import edition_name
from downhill.formats.house_rules import HouseRules, Notice
from downhill.games import find_plugin
from downhill.plugin.leaderboard import BaseContest
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.presenter import AutoAnswer
from downhill.plugin.setups import Options
from downhill.server.compute.jobs.encoding import merged
from downhill.server.compute.jobs.rulebook import render
from downhill.server.world import Luck


class BotOffer(Struct):
    id: str
    about: str


class EditionOffer(Struct):
    number: int
    name: str


class Offer(Struct, kw_only=True):
    """What every game's lobby offers. The fields of the presenter's own `lobby` are added."""

    id: str
    name: str
    about: str
    editions: Sequence[EditionOffer]
    """Newest first."""
    has_rulebook: bool
    has_builder: bool
    has_rules_editor: bool
    has_coach: bool
    fewest_seats: int
    most_seats: int
    bots: Sequence[BotOffer]
    auto_answers: Sequence[AutoAnswer]


class Rulebook(Struct):
    html: str
    house_rules: str = ""
    """The name of the house rules that it was made true of, if any."""


class RulesFile(Notice, frozen=True):
    text: str
    edition: int
    """The one whose standard the changes are from."""
    names_edition: bool
    """Whether the file is for that edition alone."""


class OpenedRules(RulesFile, frozen=True):
    warnings: Sequence[str]


def offer_of(plugin: AnyPlugin) -> Offer:
    return Offer(
        id=plugin.game.id,
        name=plugin.name,
        about=plugin.about,
        editions=[EditionOffer(n, edition_name(n).capitalize()) for n in reversed(plugin.editions)],
        has_rulebook=plugin.rulebook is not None,
        has_builder=plugin.builder is not None,
        has_rules_editor=bool(plugin.tuning and plugin.tracks),
        has_coach=plugin.coach is not None,
        fewest_seats=plugin.game.seat_counts[0],
        most_seats=plugin.game.seat_counts[-1],
        bots=[BotOffer(id, kind.about) for id, kind in plugin.bots.items() if kind.offered],
        auto_answers=plugin.presenter.auto_answers,
    )


def lobby(game: str) -> dict[str, object]:
    plugin = find_plugin(game)
    return merged(offer_of(plugin), plugin.presenter.lobby())


def rulebook(game: str, edition: int | None) -> Rulebook:
    return Rulebook(render(find_plugin(game).rulebook_text(edition)))


def table_rulebook(game: str, setup: object) -> Rulebook:
    """Return a table's rulebook. Under house rules, it is the one that its kit would print."""
    plugin = find_plugin(game)
    book = plugin.rulebook_text(plugin.edition_of(setup))
    house = plugin.tuning.notice(setup) if plugin.tuning else None
    if not (house and plugin.kit):
        return Rulebook(render(book))
    kit = plugin.kit(setup)
    return Rulebook(render(kit.rulebook(book, kit.rules)), house.name)


def lobby_rulebook(game: str, options: Options) -> Rulebook:
    """Return the rulebook that a table with those options will have."""
    plugin = find_plugin(game)
    setup = plugin.setup_from_lobby(plugin.seat_counts(options)[0], options, Random(0))
    return table_rulebook(game, setup)


def check_house_rules(game: str, text: str, name: str, edition: int | None) -> OpenedRules:
    plugin = find_plugin(game)
    house, file = read_rules_file(plugin, text, name, edition)
    return OpenedRules(**asdict(file), warnings=plugin.rules_warnings(house.rules))


def read_rules_file(
    plugin: AnyPlugin, text: str, name: str, edition: int | None
) -> tuple[HouseRules, RulesFile]:
    """Return a file's rules over the edition that it names, or else over the one given."""
    named = plugin.standards.named_in(text, name)
    house = plugin.standards.house_rules(named or edition, text, name)
    notice = house.notice
    return house, RulesFile(notice.name, notice.changes, text, house.edition, named is not None)


def use_tool(game: str, tool: str, data: bytes, name: str) -> object:
    return find_plugin(game).tools[tool](data, name)


def contest(game: str, options: Options, luck: Luck) -> BaseContest | None:
    """Return what one person with those options would be ranked in, if anything."""
    plugin = find_plugin(game)
    setup = plugin.setup_from_lobby(1, options, luck.random("set-up"))
    return plugin.leaderboards.contest(setup) if plugin.leaderboards else None
