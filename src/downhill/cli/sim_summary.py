"""What `downhill sim` prints for people."""

import sys

from downhill.cli.output import print_table
from downhill.formats.bidi import isolated
from downhill.formats.text import printable
from downhill.lab import findings
from downhill.lab.results import Results, Tally
from downhill.plugin.analyst import Measure


def print_summary(results: Results) -> None:
    study, overall = results.study, results.overall
    tracks = ", ".join(isolated(study.track_name(it)) for it in study.tracks.values())
    rules = study.plugin.with_edition(isolated(study.variants[0].name), study.edition)
    print(printable(f"{overall.races:,} races on {tracks}; rules: {rules}; seed {study.seed}"))
    if not overall.races:
        return
    main = results.headline + [m for m in results.measures if m.group.startswith("Wins by")]
    main += [m for m in results.measures if m.key.startswith("riders.") and m not in main]
    print_table(
        {"figure": name, "value": value, "95 % interval": interval}
        for name, value, interval in findings.figures(overall, main)
    )
    if len(results.tracks) > 1:
        print_table(
            {"track": key} | {each.label: _figure(tally, each) for each in results.headline}
            for key, tally in results.tracks.items()
        )
    for variant, found in results.differences().items():
        print(printable(f"{isolated(study.variants[variant].name)}, against {rules}"))
        print_table(map(findings.row, findings.worth_showing(found)))
        if added := findings.new_figures(results, variant):
            print_table(
                {"only here": name, "value": value, "95 % interval": interval}
                for name, value, interval in added
            )
        print(f"{findings.verdict(results, variant, found)}\n")
    for warning in findings.warnings(results):
        print(printable(f"! {warning}"))


def print_faults(results: Results) -> None:
    for fault in results.faults.values():
        message = (
            f"{fault.bot}, rider {fault.seat + 1}, {fault.detail.rstrip('.')}. "
            f"Random actions played for it: {fault.count:,} ({fault.kind})."
        )
        print(printable(message), file=sys.stderr)


def _figure(tally: Tally, measure: Measure) -> str | None:
    found = tally.estimate(measure.key)
    return findings.figure(measure, found.value) if found else None
