"""Laying cut-outs out on pages, and their backs behind them."""

from collections.abc import Iterable, Sequence
from itertools import groupby

from msgspec.structs import replace

from downhill.plugin.kit import Cutout, Cutouts
from downhill.printing.leaves import MARGINS, Run, Sheet, Size

_WIDTH = 190
"""What fits across every size of paper."""
_TITLE = 9
"""The room above a run's first row. At the top of a page, some of it is the margin's."""
_FIRST_TITLE = 7


def pack(groups: Iterable[Cutouts], paper: Size) -> list[Sheet]:
    """Return the pages that the groups fill, in order, each group starting a row."""
    pages: list[list[Run]] = []
    bottom = paper[1] - MARGINS["bottom"]
    top = bottom
    for group in groups:
        (width, height), title = group.size, group.title
        left = [piece for piece in group.pieces for _ in range(piece.copies)]
        across = int(_WIDTH // width)
        top += _TITLE * bool(left)
        while left:
            if top + height > bottom:
                pages.append([])
                top = MARGINS["top"] + _FIRST_TITLE * bool(title)
            room = across * max(int((bottom - top) // height), 1)
            here, left = left[:room], left[room:]
            pages[-1].append(_run(replace(group, title=title), here, top, across, paper))
            top, title = top + height * -(-len(here) // across), ""
    return list(map(Sheet, pages))


def reverse_of(sheet: Sheet, paper: Size) -> Sheet:
    """Return the backs of a page's pieces, for paper that is turned over on its long edge."""
    runs = []
    for run in sheet.runs:
        far = paper[0] - run.size[0]
        backs = [
            (Cutout(piece.back), [(far - x, y) for x, y in places])
            for piece, places in run.pieces
            if piece.back
        ]
        runs += [replace(run, title="", pieces=backs)] * bool(backs)
    return Sheet(runs, is_back=True)


def _run(group: Cutouts, pieces: Sequence[Cutout], top: float, across: int, paper: Size) -> Run:
    width, height = group.size
    edge = (paper[0] - _WIDTH) / 2
    placed = [
        (piece, [(edge + n % across * width, top + n // across * height) for n in numbers])
        for piece, numbers in groupby(range(len(pieces)), pieces.__getitem__)
    ]
    return Run(group.title, group.note, top, group.size, placed)
