"""The chosen parts of a kit: how many pages they take, and their PDF."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from downhill.engine.errors import SetupError, unknown
from downhill.formats import svg
from downhill.formats.bidi import isolated
from downhill.plugin.kit import Aside, Block, Cutouts, Pages, Paragraph, Part, Style
from downhill.plugin.kit_layout import bullets, led
from downhill.plugin.plugin import AnyPlugin
from downhill.printing.changes import changed_chapters, changed_parts
from downhill.printing.leaves import BLANK, MARGINS, PAPERS, Board, Cover, Leaf, Sheet, Size
from downhill.printing.packing import pack, reverse_of
from downhill.printing.prose import blocks_of
from downhill.printing.tiling import BLEED, Tile, draw_overview, draw_tiles, extent, tiles
from downhill.printing.typeset import Typesetter

_JOINING = (
    "Where two pages of the board meet, trim one on its dashed line. Lay it over the other so "
    "that the round marks are whole, and tape it. The board is {:.0f} by {:.0f} cm."
)


class Choices(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    paper: str = "a4"
    parts: tuple[str, ...] | None = None
    """Their ids. Without any, all of them."""
    changed: bool = False
    """Whether to leave out all that the standard rules' kit has too."""
    backs: bool = False
    low_ink: bool = False


class PartCount(Struct):
    id: str
    name: str
    pages: int
    """What it takes if it is chosen. With 0, there is nothing in it."""
    has_backs: bool
    is_chosen: bool


class PageCount(Struct):
    pages: int
    sheets: int
    """Of paper."""
    summary: str
    printing: str
    """How to set the printer."""
    parts: Sequence[PartCount]
    """Chosen or not."""
    picks: Mapping[str, str]


class Printout:
    """A set-up's kit, as it was asked for. With `picked`, it is for the set-up's own seats."""

    def __init__(
        self, plugin: AnyPlugin, setup: object, choices: Choices, *, picked: bool = False
    ) -> None:
        if (paper := PAPERS.get(choices.paper.strip().lower())) is None:
            raise SetupError(unknown("paper", choices.paper, PAPERS))
        self._kit = kit = plugin.need(plugin.kit, "kit to print")(setup)
        self._choices, self._style = choices, Style(choices.low_ink, picked)
        self._paper: Size = paper
        self._typesetter = Typesetter(plugin.name, isolated(kit.title), paper, choices.low_ink)
        parts = [*self._own_parts(), self._rulebook(plugin, plugin.edition_of(setup))]
        self._names = {"cover": "Cover", "board": "Board"} | {it.id: it.name for it in parts}
        self._fronts: dict[str, Sequence[Leaf]] = {"board": list(self._board())}
        self._fronts |= {part.id: self._laid_out(part) for part in parts}
        self._chosen = self._choose()
        self._two_sided = choices.backs and any(map(self._has_backs, self._chosen))
        self._fronts["cover"] = [self._cover()]

    def count(self) -> PageCount:
        """Return exactly what `pdf` would give, without drawing the board or any piece."""
        chosen = self._chosen
        parts = [
            PartCount(id, name, self._pages(self._leaves(id)), self._has_backs(id), id in chosen)
            for id, name in self._names.items()
        ]
        pages = sum(part.pages for part in parts if part.is_chosen)
        sheets = pages // 2 if self._two_sided else pages
        summary = f"{pages} page{'s' * (pages != 1)}"
        summary += f" on {sheets} sheet{'s' * (sheets != 1)}" * self._two_sided
        return PageCount(pages, sheets, summary, self._printing(), parts, self._kit.picks)

    def pdf(self) -> bytes:
        leaves = [leaf for id in self._chosen for leaf in self._leaves(id)]
        if not leaves:
            why = "is as in the standard kit" if self._choices.changed else "is empty"
            raise SetupError(f"There is nothing to print: all that was chosen {why}.")
        return self._typesetter.pdf(list(self._drawn(leaves)) if self._has_board else leaves)

    def _own_parts(self) -> Sequence[Part]:
        kit = self._kit
        parts = kit.parts(kit.rules, self._style)
        if not self._choices.changed:
            return parts
        return changed_parts(parts, kit.parts(kit.standard, replace(self._style, picked=False)))

    def _rulebook(self, plugin: AnyPlugin, edition: int) -> Part:
        kit, standard = self._kit, plugin.rulebook_text(edition)
        title, book = plugin.with_edition("The rules", edition), kit.rulebook(standard, kit.rules)
        if self._choices.changed:
            book = changed_chapters(book, kit.rulebook(standard, kit.standard))
            title += ": changed chapters"
        pages = [Pages(title, [*self._house_rules(), *blocks_of(book)], 2)] if book else []
        return Part("rules", "Rulebook", pages)

    def _house_rules(self) -> Sequence[Block]:
        if (house := self._kit.house) is None:
            return []
        lead = led(f"House rules: {isolated(house.name)}.", "This kit has these changes in it.")
        return [Aside([Paragraph(lead), bullets(*house.changes)])]

    @cached_property
    def _tiles(self) -> list[Tile]:
        if self._choices.changed:
            return []
        across, down = 2 * MARGINS["x"], MARGINS["top"] + MARGINS["bottom"]
        portrait, landscape = ((w - across, h - down) for w, h in (self._paper, self._paper[::-1]))
        return tiles(self._kit.map, portrait, landscape)

    @property
    def _has_board(self) -> bool:
        return "board" in self._chosen and bool(self._tiles)

    def _board(self) -> Iterator[Board]:
        for number, tile in enumerate(self._tiles):
            name = f"Board {tile.id}" + f": {isolated(tile.board.name)}" * bool(tile.board.name)
            width = tile.trim[2] * self._kit.map.scale + 2 * BLEED
            yield Board(name, not number, tile.landscape, width)

    def _laid_out(self, part: Part) -> list[Leaf]:
        sheets = pack((it for it in part.sheets if isinstance(it, Cutouts)), self._paper)
        return [*sheets, *(it for it in part.sheets if isinstance(it, Pages))]

    def _choose(self) -> list[str]:
        if self._choices.parts is None:
            return list(self._names)
        asked = [id.strip().lower() for id in self._choices.parts]
        for id in asked:
            if id not in self._names:
                raise SetupError(unknown("part", id, self._names))
        return [id for id in self._names if id in asked]

    def _has_backs(self, id: str) -> bool:
        sheets = (it for it in self._fronts.get(id, ()) if isinstance(it, Sheet))
        return any(reverse_of(sheet, self._paper).runs for sheet in sheets)

    def _printing(self) -> str:
        sides = "both sides, flipped on the long edge," if self._two_sided else "one side,"
        return f"Print it on {sides} at 100 %."

    def _cover(self) -> Cover:
        leaves = [leaf for id in self._chosen for leaf in self._fronts.get(id, ())]
        *_, across, down = extent(self._tiles) if self._has_board else (0, 0)
        size = across * self._kit.map.scale, down * self._kit.map.scale
        steps = [_JOINING.format(size[0] / 10, size[1] / 10)] * self._has_board
        if any(isinstance(leaf, Sheet) for leaf in leaves):
            glue = "Use thick paper, and cut the pieces out from the front."
            steps.append(glue if self._two_sided else "Glue the pieces to card, and cut them out.")
        lacking = "The standard kit. Take out of it whatever the house rules replace or remove."
        return Cover(
            about=isolated(self._kit.about),
            contents=[title for leaf in leaves for title in _titles(leaf)],
            needs=lacking if self._choices.changed else self._kit.needs,
            printing=self._printing(),
            steps=steps,
            house=self._house_rules(),
            board_size=size,
        )

    def _leaves(self, id: str) -> list[Leaf]:
        """Return a part. On two sides it fills whole sheets, with nothing behind what is cut."""
        if not self._two_sided:
            return list(self._fronts[id])
        leaves: list[Leaf] = []
        for leaf in self._fronts[id]:
            leaves.append(leaf)
            if isinstance(leaf, Board | Sheet):
                leaves.append(reverse_of(leaf, self._paper) if isinstance(leaf, Sheet) else BLANK)
        return [*leaves, *[BLANK] * (self._pages(leaves) % 2)]

    def _pages(self, leaves: Sequence[Leaf]) -> int:
        return sum(map(self._typesetter.pages, leaves))

    def _drawn(self, leaves: Sequence[Leaf]) -> Iterator[Leaf]:
        """Yield the leaves with the board's pictures in them."""
        map = self._kit.map
        root = svg.parse(map.draw(self._style))
        pictures = draw_tiles(root, map.scale, self._tiles)
        for leaf in leaves:
            if isinstance(leaf, Cover):
                yield replace(leaf, overview=draw_overview(root, self._tiles))
            else:
                yield replace(leaf, picture=next(pictures)) if isinstance(leaf, Board) else leaf


def _titles(leaf: Leaf) -> list[str]:
    """Return the lines that a leaf adds to the cover's contents."""
    if isinstance(leaf, Sheet):
        return [run.title for run in leaf.runs if run.title]
    if isinstance(leaf, Board):
        return ["The board"] * leaf.is_first
    return [leaf.title] if isinstance(leaf, Pages) else []
