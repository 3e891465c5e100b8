"""The report, from top to bottom."""

from importlib.resources import files
from xml.etree.ElementTree import Element, tostring

from downhill.engine.editions import edition_name
from downhill.formats.bidi import isolated
from downhill.formats.house_rules import HouseRules
from downhill.lab import findings
from downhill.lab.report.boards import heat_maps
from downhill.lab.report.charts import bars, histogram
from downhill.lab.report.comparisons import comparisons
from downhill.lab.report.markup import panel, section, table, tag
from downhill.lab.results import Results
from downhill.plugin.analyst import HEADLINE

_POLICY = "default-src 'none'; img-src data:; style-src 'unsafe-inline'"
_WINS = ("Wins by athlete", "Wins by start", "Wins by bot")
_SPREADS = {"time": "Riders' times, in seconds", "rounds": "Rounds in a race"}


def render(results: Results) -> str:
    study = results.study
    names = [isolated(study.track_name(track)) for track in study.tracks.values()]
    heading = names[0] if len(names) == 1 else f"{len(names)} tracks"
    head = tag(
        "head",
        tag("meta", charset="utf-8"),
        tag("meta", name="viewport", content="width=device-width, initial-scale=1"),
        tag("meta", http_equiv="Content-Security-Policy", content=_POLICY),
        tag("title", f"{heading} · {study.plugin.name} lab"),
        tag("style", (files(__package__) / "report.css").read_text(encoding="utf-8")),
    )
    main = tag("main", _header(results, heading))
    if results.overall.races:
        main.extend([_tiles(results), _warnings(results), *comparisons(results)])
        main.extend([*_charts(results), *_by_track(results, names), *_maps(results, names)])
    page = tag("html", head, tag("body", main), lang="en")
    return "<!doctype html>\n" + tostring(page, encoding="unicode", method="html")


def _header(results: Results, heading: str) -> Element:
    study = results.study
    name, rules = study.variants[0]
    facts = [f"{results.overall.races:,} races", ", ".join(study.riders), f"seed {study.seed}"]
    header = tag(
        "header",
        tag("p.kicker", f"{study.plugin.name} lab"),
        tag("h1", heading),
        tag(
            "p.about", " · ".join([*facts, edition_name(study.edition), f"rules: {isolated(name)}"])
        ),
    )
    standard = study.plugin.standard_rules(study.edition)
    if changes := HouseRules(name, standard, rules).notice.changes:
        header.append(tag("ul.chips", *(tag("li", text) for text in changes)))
    if results.played < study.total:
        header.append(tag("p", f"Stopped after {results.played:,} of {study.total:,} races."))
    return header


def _tiles(results: Results) -> Element:
    tiles = [
        tag("div.panel", tag("span", name), tag("b", value), tag("small", interval))
        for name, value, interval in findings.figures(results.overall, results.headline)
    ]
    return tag("div.tiles", *tiles)


def _warnings(results: Results) -> Element:
    lines = findings.warnings(results) + [
        f"{fault.bot} lost {fault.count:,} decisions to random actions. It first {fault.detail}"
        for fault in results.faults.values()
    ]
    if not lines:
        return section("Warnings", f"Nothing stands out in {results.overall.races:,} races.")
    about = "These describe how these bots play. People may find a use for what bots ignore."
    items = [tag("li", line.replace(" %", "\N{NO-BREAK SPACE}%")) for line in lines]
    return section("Warnings", about, tag("ul.warnings", *items))


def _charts(results: Results) -> list[Element]:
    tally, measures = results.overall, results.study.own_measures()

    def chart(group: str, mark: float | None = None) -> Element:
        rows = [(each, tally.estimate(each.key)) for each in measures if each.group == group]
        return panel(group, bars(rows, mark))

    def spread(title: str, subject: str) -> Element:
        counts = {value: n for (of, value), n in tally.counts.items() if of == subject}
        return panel(title, histogram(counts, title))

    groups = list(dict.fromkeys(measure.group for measure in measures))
    by_bot = [measure.group for measure in results.study.analyst.seat_measures]
    wins = [chart(group, findings.fair_share(results)) for group in _WINS if group in groups]
    subjects = {of for of, _ in tally.counts}
    times = [spread(title, subject) for subject, title in _SPREADS.items() if subject in subjects]
    use = [chart(group) for group in groups if group not in (HEADLINE, *_WINS, *by_bot)]
    fair = "Whiskers are 95 % intervals, and the dashed line is a fair share."
    return [
        section("Who wins", fair, tag("div.grid", *wins)),
        section("How long it takes", "", tag("div.grid.wide", *times, *map(chart, by_bot))),
        section("What gets used", "", tag("div.columns", *use)),
    ]


def _by_track(results: Results, names: list[str]) -> list[Element]:
    if len(names) == 1:
        return []
    rows: list[list[Element | str]] = [
        [
            findings.full_name(measure),
            *(
                tag("span", findings.figure(measure, e.value), title=findings.interval(measure, e))
                if (e := tally.estimate(measure.key))
                else "–"
                for tally in results.tracks.values()
            ),
        ]
        for measure in results.measures
        if measure.group in (HEADLINE, *_WINS)
    ]
    return [section("Track by track", "", tag("div.panel", table(["Figure", *names], rows)))]


def _maps(results: Results, names: list[str]) -> list[Element]:
    study, sections = results.study, []
    for number, (key, tally) in enumerate(results.tracks.items()):
        if tally.races:
            heat = study.analyst.heat_map(study.tracks[key], tally.counts, tally.races)
            about = "Views of the same races, side by side. Brighter is more, and dark is never."
            sections.append(section(f"On {names[number]}", about, heat_maps(heat, f"map-{number}")))
    return sections
