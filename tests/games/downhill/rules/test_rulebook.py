"""The rulebook's tables say what the shipped ruleset does."""

import re
from importlib.resources import files

import pytest

from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.games.downhill.table.wording import talents_text

SHIPPED = standard_rules()
BOOK = (files("downhill.games.downhill") / "rulebook.md").read_text(encoding="utf-8")


def rows(first_column):
    """The cells of the table whose first column has that title."""
    lines = re.search(rf"^\| {first_column} .*\n.*\n((?:\|.*\n)+)", BOOK, re.MULTILINE)[1]
    return [[cell.strip(" ◆") for cell in line.split("|")[1:-1]] for line in lines.splitlines()]


def cells(*values):
    return [str(value) for value in values]


def test_the_headings_that_the_feed_links_to():
    assert re.findall("^## (.*)", BOOK, re.MULTILINE) == [
        "The idea", "The mountain", "Set-up", "A round", "The dial", "Slopes", "Brakes and Heat",
        "Steering", "Drifts and wall hits", "Hazards", "Wipeouts", "Ramps and tricks", "Adrenaline",
        "Drafting", "Contact", "Weather", "Cards", "Athletes", "The finish and the ledger",
        "Custom athletes", "World Cup", "Time Attack", "Elimination", "Heats",
    ]  # fmt: skip


def test_its_own_links_lead_somewhere():
    slugs = {
        title.lower().replace(" ", "-") for title in re.findall("^## (.*)", BOOK, re.MULTILINE)
    }
    assert set(re.findall(r"\]\(#(.*?)\)", BOOK)) <= slugs


def test_gears():
    assert rows(r"Gear \| Pedalling") == [
        cells(n, gear.pedal, gear.up_to, gear.control_dice)
        for n, gear in enumerate(SHIPPED.gears, 1)
    ]


@pytest.mark.parametrize(
    "words",
    [
        "minus {r.steering.control_margin}, and at least {r.steering.control_floor}.",
        "slow to Velocity {r.wall.velocity} and gear 1",
        "Your move ends at Velocity {r.wall.saved_velocity},",
        "at Velocity {r.adrenaline.check_at} or more, once a round",
        "you may spend {r.adrenaline.reroll} to roll it again",
        "A roll needs a {r.contact.need} on the best die",
        "you lose {r.heat.cooling} Heat",
        "Fast enough is Velocity {r.ramp.launch_at};",
    ],
)
def test_numbers_in_the_text(words):
    assert words.format(r=SHIPPED) in " ".join(BOOK.split())


def test_efforts():
    efforts = {row[0] for row in rows("Effort")}
    assert {
        f"Push 1 to {SHIPPED.speed.max_push}",
        f"Brake 1 to {SHIPPED.speed.max_brake}",
    } <= efforts


def test_hazards():
    assert [row[:4] for row in rows("Hazard")] == [
        cells(name.title(), kind.friction, kind.die, f"1–{kind.fails_on}".removesuffix("–1"))
        for name, kind in SHIPPED.hazards.items()
    ]


def test_wipeouts():
    costs = zip(SHIPPED.wipeout.stamina, SHIPPED.wipeout.integrity, strict=True)
    assert [row[1:] for row in rows("Speed at impact")] == [cells(*cost) for cost in costs]


def test_tricks():
    assert rows("Trick") == [
        cells(trick.name, trick.need, trick.seconds, trick.boost)
        for trick in SHIPPED.tricks.values()
    ]


def test_cards():
    for (name, copies, _, effect), card in zip(rows("Card"), SHIPPED.cards.values(), strict=True):
        assert (name, int(copies)) == (card.name, card.count)
        changes = [int(n) for n in re.findall(r"[+-]\d+", effect.replace("−", "-"))]
        assert changes == [n for n in (card.velocity, card.control, card.trick) if n]


def test_weathers():
    assert [row[0] for row in rows("Weather")] == [kind.name for kind in SHIPPED.weathers.values()]


def test_athletes():
    for (name, ride, perks), athlete in zip(
        rows("Athlete"), SHIPPED.athletes.values(), strict=True
    ):
        assert (name, ride) == (athlete.name, SHIPPED.rides[athlete.ride].name)
        assert re.findall(r"\*\*(.*?)\.\*\*", perks) == [
            SHIPPED.perks[p].name for p in athlete.perks
        ]


def test_rides():
    assert [row[:2] for row in rows("Ride")] == [
        cells(ride.name, SHIPPED.heat.tolerance + ride.talents.tolerance)
        for ride in SHIPPED.rides.values()
    ]


def test_prices():
    parts = [*SHIPPED.rides.values(), *SHIPPED.perks.values()]
    assert [row[:2] for row in rows("Part")] == [cells(part.name, part.price) for part in parts]
    assert f"budget of {SHIPPED.builds.budget} " in BOOK


def test_upgrades():
    assert rows("Upgrade") == [
        [upgrade.name, talents_text(SHIPPED, upgrade.talents)]
        for upgrade in SHIPPED.upgrades.values()
    ]
