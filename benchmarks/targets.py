"""Figures beside their targets, as a table."""

from collections.abc import Mapping
from math import inf
from typing import NamedTuple


class Target(NamedTuple):
    least: float = -inf
    most: float = inf
    unit: str = "%"

    def show(self, value: float) -> str:
        if self.unit == "%":
            return f"{100 * value:.1f}"
        return f"{value:.2f}" if self.most < 2 or self.unit == "times" else f"{value:.1f}"

    def __str__(self) -> str:
        least, most = (f"{end * (100 if self.unit == '%' else 1):g}" for end in self[:2])
        if self.least == -inf:
            return f"under {most} {self.unit}"
        if self.most == inf:
            return f"{least} {self.unit} or more"
        return f"{least} to {most} {self.unit}".strip()


class Line(NamedTuple):
    what: str
    target: Target
    figures: Mapping[str, float]
    """By track."""

    def misses(self, figure: float) -> bool:
        return not self.target.least <= figure <= self.target.most


def print_table(lines: list[Line]) -> None:
    """In Markdown, with a missed figure in bold."""
    for columns in dict.fromkeys(tuple(line.figures) for line in lines):
        rows = [["Measure", "Target", *columns]]
        for line in (line for line in lines if tuple(line.figures) == columns):
            figures = (
                f"**{line.target.show(each)}**" if line.misses(each) else line.target.show(each)
                for each in line.figures.values()
            )
            rows.append([line.what, str(line.target), *figures])
        widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
        rows.insert(1, ["-" * width for width in widths])
        for row in rows:
            print("|", " | ".join(map(str.ljust, row, widths)), "|")
        print(flush=True)
