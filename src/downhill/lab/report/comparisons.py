"""Rulesets side by side, and sweeps."""

from xml.etree.ElementTree import Element

from downhill.formats.bidi import isolated
from downhill.formats.tunables import tunables
from downhill.lab import findings
from downhill.lab.report.charts import curve
from downhill.lab.report.markup import panel, percent, section, table, tag
from downhill.lab.results import Difference, Results
from downhill.plugin.analyst import HEADLINE

_MOST_CURVES = 12


def comparisons(results: Results) -> list[Element]:
    study, compared = results.study, results.differences()
    if not compared:
        return []
    base = isolated(study.variants[0].name)
    panels = [
        panel(
            isolated(study.variants[variant].name),
            tag("p", findings.verdict(results, variant, found)),
            tag("div.changes", *map(_change, findings.worth_showing(found))),
            *_new_figures(results, variant),
            tag("details", tag("summary", "Every figure"), _table(found)),
        )
        for variant, found in compared.items()
    ]
    about = (
        "Played on the same seeds. Each line is the change with its paired 95 % interval. Among "
        "many figures some miss zero by luck, so only those in orange are beyond noise."
    )
    sweep = [_sweep(results, compared)] if study.swept else []
    return [*sweep, section(f"Against {base}", about, tag("div.grid.wide", *panels))]


def _new_figures(results: Results, variant: int) -> list[Element]:
    rows = findings.new_figures(results, variant)
    return [table(["Only under these rules", "Value", "95 % interval"], rows)] if rows else []


def _change(difference: Difference) -> Element:
    value, low, high, _ = difference.change
    reach = 2.2 * max(abs(low), abs(high)) or 1
    at, left, right = (percent(0.5 + x / reach) for x in (value, low, high))
    picture = tag(
        "svg",
        tag("line.mark", x1="50%", x2="50%", y1=-3, y2=25),
        tag("line.whisker", x1=left, x2=right, y1=11, y2=11),
        tag("circle.bar" if difference.real else "circle.dot", cx=at, cy=11, r=5),
        height=22,
        aria_hidden="true",
    )
    name = tag("span", findings.full_name(difference.measure))
    row = "div.real" if difference.real else "div.noise"
    return tag(row, name, picture, tag("b", findings.change(difference)))


def _table(differences: list[Difference]) -> Element:
    rows = [findings.row(each).values() for each in differences]
    return table(["Figure", "Before", "After", "Change", "Verdict"], rows)


def _sweep(results: Results, compared: dict[int, list[Difference]]) -> Element:
    study = results.study
    values = [int(str(tunables(each.rules)[study.swept].value)) for each in study.variants]
    real = {(n, each.measure) for n, found in compared.items() for each in found if each.real}
    moved = {measure for _, measure in real if not measure.key.startswith("riders.")}
    shown = results.headline + [m for m in results.measures if m in moved and m.group != HEADLINE]
    panels = []
    for measure in shown[:_MOST_CURVES]:
        points = [
            (values[n], found, (n, measure) in real)
            for n, tally in enumerate(results.variants)
            if (found := tally.estimate(measure.key))
        ]
        if points:
            panels.append(panel(findings.full_name(measure), curve(measure, sorted(points))))
    about = f"With 95 % intervals. An orange point differs from that at {values[0]} beyond noise."
    return section(f"Sweep of {study.swept}", about, tag("div.grid.small", *panels))
