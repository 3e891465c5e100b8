"""The builder's pictures, par and Test, and printing."""

from collections.abc import Sequence
from random import Random
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from downhill.formats.file_warnings import on_warning
from downhill.formats.house_rules import UNNAMED, RulesName
from downhill.games import PLUGINS, find_plugin
from downhill.lab.track_report import TrackReport, report_on_track
from downhill.plugin.builder import Builder, Edit, PieceIndex, Preview, Toolbox
from downhill.plugin.plugin import AnyPlugin
from downhill.plugin.wrong_file_hints import hinting_at_other_games
from downhill.printing.pdf import Choices, PageCount, Printout
from downhill.server.compute.jobs.games import BotOffer, offer_of
from downhill.server.world import Luck


class PreviewRequest(Struct, forbid_unknown_fields=True, omit_defaults=True):
    text: str
    piece: PieceIndex = 0
    edit: Edit | None = None


class TrackOptions(Struct, forbid_unknown_fields=True, omit_defaults=True):
    """Those of a table's options that give a track file, an edition and house rules."""

    track_file: str
    edition: int | None = None
    rules_file: str = ""
    rules_name: RulesName = UNNAMED


class KitRequest(Choices, frozen=True, kw_only=True):
    options: dict[str, object]
    """The options that a table would be opened with."""
    picks: tuple[object, ...] = ()
    """Who each seat plays as. Without them, the kit is for anyone."""
    seed: int | None = None
    """Which random track, so that the one that is counted is the one that is printed."""


class KitPages(PageCount):
    """What the Print dialog shows."""


class BuilderConfig(Toolbox, frozen=True):
    most_seats: int
    bots: Sequence[BotOffer]


class FilePreview(Preview, frozen=True, kw_only=True):
    text: str
    """The track's file, as the builder writes it."""
    piece: int
    warnings: Sequence[str]
    """What was passed over in the file that was read."""


class TrackPar(Struct):
    par: int | None


def config(game: str) -> BuilderConfig:
    plugin = find_plugin(game)
    offer, toolbox = offer_of(plugin), _builder(plugin).toolbox()
    return BuilderConfig(**asdict(toolbox), most_seats=offer.most_seats, bots=offer.bots)


def open_file(game: str, data: bytes, name: str) -> FilePreview:
    plugin = find_plugin(game)
    with hinting_at_other_games(PLUGINS.values(), plugin, name, data):
        return _preview(_builder(plugin), data, name)


def preview(game: str, asked: PreviewRequest) -> FilePreview:
    builder = _builder(find_plugin(game))
    return _preview(builder, asked.text.encode(), "The file", asked.piece, asked.edit)


def par(game: str, options: TrackOptions) -> TrackPar:
    plugin = find_plugin(game)
    return TrackPar(_builder(plugin).par(*_read(plugin, options)))


def track_report(game: str, options: TrackOptions) -> TrackReport:
    return report_on_track(game, *_read(find_plugin(game), options))


def kit(game: str, asked: KitRequest, luck: Luck) -> bytes:
    """Return the PDF."""
    return _printout(game, asked, luck).pdf()


def kit_pages(game: str, asked: KitRequest, luck: Luck) -> KitPages:
    return KitPages(**asdict(_printout(game, asked, luck).count()))


def _printout(game: str, asked: KitRequest, luck: Luck) -> Printout:
    plugin = find_plugin(game)
    seats = len(asked.picks) or plugin.seat_counts(asked.options)[0]
    rng = luck.random("set-up") if asked.seed is None else Random(asked.seed)
    setup = plugin.setup_from_lobby(seats, asked.options, rng, asked.picks)
    return Printout(plugin, setup, asked, picked=bool(asked.picks))


def _preview(
    builder: Builder[Any], data: bytes, source: str, piece: int = 0, edit: Edit | None = None
) -> FilePreview:
    """Return the preview of a track file, after making the edit if there is one."""
    warnings: list[str] = []
    with on_warning(warnings.append):
        track = builder.read(data, source)
    piece = min(piece, builder.count_pieces(track) - 1)
    if edit:
        track, piece = builder.edit(track, piece, edit)
        # What is shown is what the file will give back, and never more than it can hold.
        track = builder.read(builder.write(track).encode(), source)
    shown = asdict(builder.preview(track, piece))
    return FilePreview(**shown, text=builder.write(track), piece=piece, warnings=warnings)


def _read(plugin: AnyPlugin, options: TrackOptions) -> tuple[object, object]:
    """Return the track and the rules."""
    house = plugin.standards.house_rules(options.edition, options.rules_file, options.rules_name)
    return _builder(plugin).read(options.track_file.encode(), "The file"), house.rules


def _builder(plugin: AnyPlugin) -> Builder[Any]:
    return plugin.need(plugin.builder, "builder")
