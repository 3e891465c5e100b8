"""The rules editor's form, its check of each change, and Compare."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from msgspec import Meta, Struct

from downhill.engine.errors import SetupError, unknown
from downhill.formats.house_rules import UNNAMED, HouseRules, RulesName, has_comments
from downhill.formats.rules_form import FormGroup, form_groups
from downhill.formats.rules_problems import tuned_as_far_as_possible
from downhill.formats.tunables import Value
from downhill.games import find_plugin
from downhill.lab import comparison
from downhill.lab.study import find_tracks
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.previews import Look
from downhill.server.compute.jobs.games import RulesFile, read_rules_file

MOST_CHANGES = 2000


class TrackOffer(Struct):
    id: str
    name: str


class RulesForm(Struct):
    groups: Sequence[FormGroup]
    tracks: Sequence[TrackOffer]
    """The game's usual one comes first."""
    track_word: str


class RulesDraft(Struct, forbid_unknown_fields=True):
    name: RulesName
    edition: int
    changes: Annotated[dict[str, Value], Meta(max_length=MOST_CHANGES)]
    """As a file would have them, in the order that they were made, and not yet checked."""


class OpenedDraft(RulesDraft):
    has_comments: bool
    """Whether the file had any. A draft doesn't keep them."""


class CheckedDraft(Struct, kw_only=True):
    file: RulesFile | None
    """None while there are problems."""
    problems: Mapping[str, str]
    """By key, or by "" for the whole."""
    warnings: Mapping[str, str]
    """Likely slips, by their entry's key. They don't stop the rules from being used."""
    looks: Mapping[str, Look]
    sprites: str
    picks: Mapping[str, str]
    """The names, by id, of all that a seat may play as."""


class ComparisonRequest(Struct, forbid_unknown_fields=True, omit_defaults=True):
    rules_file: str
    track: str | None = None
    track_file: str | None = None


def form(game: str, edition: int | None) -> RulesForm:
    plugin = find_plugin(game)
    [usual] = find_tracks(plugin, [], edition=edition)
    tracks = [TrackOffer(it.id, it.name) for it in plugin.need(plugin.tracks, "tracks").listing()]
    return RulesForm(
        groups=form_groups(plugin.descriptions, plugin.standard_rules(edition)),
        tracks=sorted(tracks, key=lambda track: track.id != usual),
        track_word=plugin.builder.toolbox().track_word if plugin.builder else "track",
    )


def open_file(game: str, text: str, name: str, edition: int | None) -> OpenedDraft:
    """Return a file's changes from the edition that it names, or else from the one given."""
    house, _ = read_rules_file(find_plugin(game), text, name, edition)
    return OpenedDraft(house.name, house.edition, house.changes, has_comments(text))


def check(game: str, draft: RulesDraft) -> CheckedDraft:
    plugin = find_plugin(game)
    standard = plugin.standard_rules(draft.edition)
    rules, problems = tuned_as_far_as_possible(standard, draft.changes)
    file = None
    if not problems:
        text = HouseRules(draft.name.strip(), standard, rules).toml()
        try:
            _, file = read_rules_file(plugin, text, UNNAMED, draft.edition)
        except SetupError as error:
            problems[""] = str(error)
    tuning = plugin.need(plugin.tuning, "house rules")
    shown = tuning.previews(rules)
    return CheckedDraft(
        file=file,
        problems=problems,
        warnings=tuning.warnings(rules),
        looks=shown.looks,
        sprites=shown.sprites,
        picks=plugin.analyst.picks(rules) if plugin.analyst else {},
    )


def compare(game: str, asked: ComparisonRequest) -> comparison.Comparison:
    plugin = find_plugin(game)
    house = plugin.standards.house_rules(None, asked.rules_file)
    return comparison.compare(game, _track(plugin, asked, house.edition), house)


def _track(plugin: AnyPlugin, asked: ComparisonRequest, edition: int) -> Any:
    if asked.track_file is not None:
        return plugin.need(plugin.builder, "builder").read(asked.track_file.encode(), "The track")
    # Any other name would be looked for on the server's disk.
    ids = [track.id for track in plugin.need(plugin.tracks, "tracks").listing()]
    if asked.track is not None and asked.track not in ids:
        raise SetupError(unknown("track", asked.track, ids))
    [track] = find_tracks(plugin, [asked.track] if asked.track else [], edition=edition).values()
    return track
