"""Charts in SVG. Widths are percentages, so that text keeps its size on any screen."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import ceil
from xml.etree.ElementTree import Element

from downhill.lab.findings import figure, interval
from downhill.lab.report.markup import percent, tag
from downhill.lab.statistics import Estimate
from downhill.plugin.analyst import Measure

_FEWEST_BINS, _MOST_BINS = 8, 24
_BIN_WIDTHS = (1, 2, 5, 10, 20, 50, 100)
_HEIGHT = 130


def bars(rows: Sequence[tuple[Measure, Estimate | None]], mark: float | None = None) -> Element:
    """Return a bar and its interval for each row, with a dashed line at `mark`."""
    scale = 1.03 * max([mark or 0, *(found.high for _, found in rows if found)]) or 1
    chart = tag("div.bars")
    for measure, found in rows:
        picture = tag("svg", height=22, aria_hidden="true")
        if found:
            low, high = percent(max(found.low, 0) / scale), percent(found.high / scale)
            width = percent(max(found.value, 0) / scale)
            picture.append(tag("title", interval(measure, found)))
            picture.append(tag("rect.bar", y=4, height=14, rx=3, width=width))
            picture.append(tag("line.whisker", x1=low, x2=high, y1=11, y2=11))
            picture.extend(tag("line.whisker", x1=x, x2=x, y1=7, y2=15) for x in (low, high))
        if mark:
            x = percent(mark / scale)
            picture.append(tag("line.mark", x1=x, x2=x, y1=-3, y2=25))
        shown = figure(measure, found.value) if found else "–"
        chart.extend([tag("span", measure.label), picture, tag("b", shown)])
    return chart


def histogram(counts: Mapping[int, int], label: str) -> Element:
    if not counts:
        return tag("p.about", "Nobody finished.")
    span = max(counts) - min(counts) + 1
    step = next((n for n in _BIN_WIDTHS if span <= n * _MOST_BINS), ceil(span / _MOST_BINS))
    bins: Counter[int] = Counter()
    for value, count in counts.items():
        bins[value // step * step] += count
    spare = step * max((_FEWEST_BINS - span // step) // 2, 0)
    edges = range(min(bins) - min(spare, max(min(bins), 0)), max(bins) + spare + 1, step)
    chart = tag("svg.chart", height=_HEIGHT + 22, role="img", aria_label=label)
    for n, edge in enumerate(edges):
        height = round(_HEIGHT * bins[edge] / max(bins.values()), 1)
        values = f"{edge} to {edge + step - 1}" if step > 1 else edge
        hint = tag("title", f"{values}: {100 * bins[edge] / bins.total():.1f} %")
        x, width = percent((n + 0.06) / len(edges)), percent(0.88 / len(edges))
        chart.append(tag("rect.bar", hint, x=x, width=width, y=_HEIGHT - height, height=height))
        if n % ceil(len(edges) / 8) == 0:
            chart.append(tag("text", str(edge), x=percent((n + 0.5) / len(edges)), y=_HEIGHT + 17))
    return chart


def curve(measure: Measure, points: Sequence[tuple[int, Estimate, bool]]) -> Element:
    """Return a chart of a figure at each value of a swept number. Flagged points stand out."""
    first, last = points[0][0], points[-1][0]
    low, high = min(p[1].low for p in points), max(p[1].high for p in points)

    def x(value: int) -> str:
        return percent(0.24 + 0.71 * (value - first) / (last - first or 1))

    def y(value: float) -> float:
        return round(_HEIGHT - 5 - (_HEIGHT - 15) * (value - low) / (high - low or 1), 1)

    chart = tag("svg.chart", height=_HEIGHT + 22, role="img", aria_label=measure.label)
    for level in (low, (low + high) / 2, high):
        chart.append(tag("line.grid", x1="20%", x2="100%", y1=y(level), y2=y(level)))
        chart.append(tag("text.left", figure(measure, level), x=0, y=y(level) + 4))
    for n, (value, found, flagged) in enumerate(points):
        at, (before, earlier, _) = x(value), points[max(n - 1, 0)]
        hint = tag("title", f"{figure(measure, found.value)} ({interval(measure, found)})")
        link = tag("line.link", x1=x(before), x2=at, y1=y(earlier.value), y2=y(found.value))
        dot = tag("circle.bar" if flagged else "circle.dot", hint, cx=at, cy=y(found.value), r=5)
        chart.insert(0, link)
        chart.extend([tag("line.whisker", x1=at, x2=at, y1=y(found.low), y2=y(found.high)), dot])
        if n % ceil(len(points) / 8) == 0:
            chart.append(tag("text", str(value), x=at, y=_HEIGHT + 17))
    return chart
