"""The time ledger."""

from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset
from downhill.plugin.kit import Heading, Pages, Paragraph, TextTable, Words

_ROUNDS = 20


def ledger(rules: Ruleset) -> Pages:
    prices = rules.ledger
    rounds = [str(n) for n in range(1, min(_ROUNDS, rules.race.last_round) + 1)]
    sums = [
        "Rider",
        f"Rounds × {prices.round}",
        f"Wipeouts × {prices.wipeout}",
        "Tricks (minus)",
        f"Clean line −{prices.clean_line}",
        "Time",
    ]
    projected = (
        f"Short of the line, add a round for every {prices.projected_pace} hexes left or part "
        "of that, and another if you still had a round to lose. You get no clean line."
    )
    points = ", ".join(map(str, rules.cup.points))
    return Pages(
        "Time ledger",
        [
            Heading("Round by round"),
            Paragraph("Write W for a wipeout, the seconds of a trick, and a dash for damage."),
            _form(["Rider", *rounds]),
            Heading("At the finish"),
            Paragraph("Everyone rides to the line." if rules.race.ride_out else projected),
            _form(sums),
            Heading("World Cup or heats"),
            Paragraph(f"A stage scores {points}. For heats, add up the times."),
            _form(["Rider", "1", "2", "3", "4", "Total", "Upgrades, injuries"]),
        ],
    )


def _form(headings: list[str]) -> TextTable:
    blank: list[Words] = [""] * len(headings)
    return TextTable([headings, *[blank] * MOST_RIDERS], room=10)
