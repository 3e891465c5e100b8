"""The time ledger, to fill in with a pencil."""

from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset
from downhill.plugin.kit import Heading, Pages, Paragraph, TextTable, Words

_ROUNDS = 20


def projection_text(rules: Ruleset) -> str:
    """Return what is charged to a rider who is still on the mountain when the race ends."""
    if rules.race.ride_out:
        return "Everyone rides to the line."
    charge = f"a round for every {rules.ledger.projected_pace} hexes left or part of that"
    if rules.ledger.hex_short:
        charge = f"{rules.ledger.hex_short} s for each hex left"
        if near := rules.ledger.near_hexes:
            charge += f", but {rules.ledger.hex_far} s for each beyond the first {near}"
    stragglers = " Anyone still in the first sector has no time, and scores nothing."
    return (
        f"Short of the line, add {charge}, by the shortest way, and a round if you still had one "
        f"to lose. You get no clean line.{stragglers * rules.switches.must_leave_first_sector}"
    )


def ledger(rules: Ruleset) -> Pages:
    prices = rules.ledger
    rounds = [str(n) for n in range(1, min(_ROUNDS, rules.race.last_round) + 1)]
    sums = [
        "Rider",
        f"Rounds × {prices.round}",
        *["Short of the line"] * bool(rules.ledger.hex_short),
        f"Wipeouts × {prices.wipeout}",
        "Tricks (minus)",
        f"Clean line −{prices.clean_line}",
        "Time",
    ]
    points = ", ".join(map(str, rules.cup.points))
    return Pages(
        "Time ledger",
        [
            Heading("Round by round"),
            Paragraph("Write W for a wipeout, the seconds of a trick, and a dash for damage."),
            _form(["Rider", *rounds]),
            Heading("At the finish"),
            Paragraph(projection_text(rules)),
            _form(sums),
            Heading("World Cup or heats"),
            Paragraph(f"A stage scores {points}. For heats, add up the times."),
            _form(["Rider", "1", "2", "3", "4", "Total", "Upgrades, injuries"]),
        ],
    )


def _form(headings: list[str]) -> TextTable:
    blank: list[Words] = [""] * len(headings)
    return TextTable([headings, *[blank] * MOST_RIDERS], room=10)
