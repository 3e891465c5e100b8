"""The game's fixed numbers, which no tuning of the shipped ruleset may change."""

import msgspec
import pytest

from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules

SHIPPED = standard_rules()


def test_the_box():
    assert sum(card.count for card in SHIPPED.cards.values()) == 100
    assert SHIPPED.race.tokens_of_each * len(SHIPPED.hazards) == 30
    assert max(gear.control_dice for gear in SHIPPED.gears) <= 3
    assert max(SHIPPED.speed.max_push, SHIPPED.ramp.most_dice) <= 3
    assert {ride.name for ride in SHIPPED.rides.values()} == {"Bike", "Board"}


def test_the_five_athletes_differ():
    assert [athlete.name for athlete in SHIPPED.athletes.values()] == [
        "Speed Demon",
        "Technical Specialist",
        "Trickster",
        "Endurance Line-Finder",
        "Reckless Charger",
    ]
    assert len({(athlete.ride, athlete.perks) for athlete in SHIPPED.athletes.values()}) == 5


def test_the_seven_weathers():
    assert [weather.name for weather in SHIPPED.weathers.values()] == [
        "Dry Hardpack",
        "Loose Mud",
        "Ice Patch",
        "Heavy Snow",
        "Pouring Rain",
        "Loose Scree",
        "High Winds",
    ]


def test_the_start():
    assert (SHIPPED.dashboard.stamina, SHIPPED.dashboard.integrity, SHIPPED.hand.size) == (
        10,
        10,
        4,
    )


def test_speed_and_steering():
    steering = SHIPPED.steering
    assert (steering.medium, steering.high, steering.terminal) == (4, 7, 10)
    assert (steering.strain_stamina, SHIPPED.speed.steepest_slope) == (1, 3)


@pytest.mark.parametrize(
    ("hazard", "numbers"),
    [
        ("scree", (1, "red", 2, 0)),
        ("roots", (0, "red", 3, 2)),
        ("mud", (3, "blue", 1, 0)),
        ("ice", (0, "red", 4, 0)),
    ],
)
def test_the_surfaces(hazard, numbers):
    surface = SHIPPED.hazards[hazard]
    assert (surface.friction, surface.die, surface.fails_on, surface.damage) == numbers


def test_a_log_is_a_red_die_and_no_friction():
    assert (SHIPPED.hazards["log"].die, SHIPPED.hazards["log"].friction) == ("red", 0)


def test_ramps_and_tricks():
    assert (SHIPPED.ramp.boost, SHIPPED.ramp.most_seconds) == (2, 10)
    assert all(5 <= trick.seconds <= 10 for trick in SHIPPED.tricks.values())


def test_contact():
    assert (SHIPPED.contact.velocity, SHIPPED.contact.stamina) == (6, 1)


def test_the_ledger():
    assert (SHIPPED.ledger.round, SHIPPED.ledger.wipeout, SHIPPED.ledger.clean_line) == (10, 15, 10)
    assert not SHIPPED.race.ride_out


@pytest.mark.parametrize(
    ("table", "change", "complaint"),
    [
        ("speed", {"top": 0}, r"speed\.top"),
        ("speed", {"tpo": 12}, "unknown field `tpo`"),
        ("steering", {"high": 3}, "bands must rise"),
        ("athletes", {"me": {"name": "Me", "ride": "sled", "perks": []}}, "doesn't define 'sled'"),
    ],
)
def test_a_bad_ruleset_says_what_is_wrong(table, change, complaint):
    data = msgspec.to_builtins(SHIPPED)
    data[table] |= change
    with pytest.raises(msgspec.ValidationError, match=complaint):
        msgspec.convert(data, Ruleset)
