"""Every tunable number, with the range that it may take. `data/rules.toml` holds the values.

Records embed their ruleset, so a field added here needs a default that plays as before.
"""

from collections.abc import Callable, Iterator
from functools import cache, cached_property, lru_cache
from importlib.resources import files
from typing import Annotated, Any, Literal

import msgspec
from msgspec import UNSET, Meta, Struct
from msgspec.structs import force_setattr, replace

from downhill.engine.record import plain
from downhill.engine.revisions import Revision
from downhill.formats.entries import Id, by_id_in, open_table
from downhill.games.downhill.mountain.blueprint import HAZARDS, Hazard, SpotKind
from downhill.games.downhill.rules.lookups import Lookups
from downhill.games.downhill.rules.revisions import REVISIONS, Switches
from downhill.games.downhill.rules.vocabulary import (
    GAUGES,
    NOT_FOR_HAZARDS,
    Failure,
    Gauge,
    Icon,
    Moment,
    implied_by_card,
    implied_by_hazard,
)

Card = Id
"""An id in a ruleset's `cards`."""
CARDS: tuple[Card, ...] = (
    "line", "lean", "apex-cut", "tuck", "pump", "power-slide", "stunt",
    "bunny-hop", "anchor", "save",
)  # fmt: skip
"""The first edition's, by which version 0 of the environment numbers its actions."""
Die = Literal["blue", "yellow", "red", "purple"]
MOST_RIDERS = 5
EDITIONS = {1: "first-edition.toml", 2: "rules.toml"}
NEWEST_EDITION = max(EDITIONS)

Amount = Annotated[int, Meta(ge=0, le=20)]
Positive = Annotated[int, Meta(ge=1, le=20)]
Large = Annotated[int, Meta(ge=0, le=200)]
Change = Annotated[int, Meta(ge=-20, le=20)]
Dice = Annotated[int, Meta(ge=1, le=5)]
ExtraDice = Annotated[int, Meta(ge=0, le=2)]
Name = Annotated[str, Meta(min_length=1, max_length=40)]
ByBand = tuple[Amount, Amount, Amount, Amount]
ByHazard = Annotated[dict[Hazard, Change], by_id_in("hazards")]

_IMPLIED: Any = None
"""The default of a field that older records lack. The ruleset fills it in, by the entry's id."""


class _Rules(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    pass


class RaceRules(_Rules, frozen=True):
    ride_out: bool
    last_round: Annotated[int, Meta(ge=1, le=200)]
    sight: Large
    tokens_of_each: Large
    weather_shifts_on: Positive


class Dashboard(_Rules, frozen=True):
    stamina: Positive
    integrity: Positive
    adrenaline: Amount


class Speed(_Rules, frozen=True):
    top: Positive
    steepest_slope: Amount
    max_push: Annotated[int, Meta(ge=0, le=5)]
    max_brake: Amount
    push_doubles_on: Positive
    gear_failure_ones: Positive
    coast_stamina: Amount


class Gear(_Rules, frozen=True):
    pedal: Amount
    up_to: Positive
    coast_up_to: Amount
    control_dice: Dice


class Heat(_Rules, frozen=True):
    tolerance: Amount
    per_brake: Amount
    per_scrub: Amount
    cooling: Amount
    overheat_damage: Amount
    after_overheat: Amount
    blowout_up_to: Amount


class Steering(_Rules, frozen=True):
    medium: Positive
    high: Positive
    terminal: Positive
    strain_stamina: Amount
    control_margin: Amount
    control_floor: Amount
    hairpin_loss: Amount
    shift_need: Amount = 0
    """How much more a lane shift's Control check needs than a corner's."""

    def __post_init__(self) -> None:
        if not self.medium < self.high < self.terminal:
            raise ValueError("the bands must rise: medium, then high, then terminal")


class Wall(_Rules, frozen=True):
    velocity: Positive
    stamina: Amount
    integrity: Amount
    saved_velocity: Positive


class Wipeout(_Rules, frozen=True):
    stamina: ByBand
    integrity: ByBand
    catastrophic: Amount


class Surface(_Rules, frozen=True):
    """A hazard."""

    die: Die
    fails_on: Amount
    friction: Amount = 0
    damage: Amount = 0
    """The Integrity that failing costs besides."""
    stamina: Amount = 0
    """And the Stamina."""
    name: Name = _IMPLIED
    failure: Failure = _IMPLIED
    locks: bool = False
    """Whether a rider on it can't change Velocity."""
    spots: Annotated[tuple[SpotKind, ...], Meta(min_length=1, max_length=20)] = _IMPLIED
    """The kinds of spot that it may lie on."""
    icon: Icon = "auto"


class Ramp(_Rules, frozen=True):
    launch_at: Positive
    boost: Amount
    most_dice: Dice
    most_seconds: Large
    dice_fewer: ExtraDice = 0
    """A trick rolls a die for each point of air, less this many, but at least one."""
    free_air: bool = False
    """Whether a landed trick keeps the hexes flown over from counting toward the move."""
    after_wipeout: Amount = 0
    """How much less a trick needs from a rider who has wiped out, with rivals to catch."""
    under_the_flag: Amount = 0
    """What a trick needs besides, once a rider over the line has made this round the last."""


class TrickRules(_Rules, frozen=True):
    name: Name
    need: Positive
    seconds: Large
    boost: Amount = 0
    icon: Icon = "auto"


class Adrenaline(_Rules, frozen=True):
    per_trick: Amount
    per_check: Amount
    check_at: Amount
    reroll: Positive
    for_last: Amount = 0
    """What the rider in last place gains as a round begins."""


class Draft(_Rules, frozen=True):
    velocity: Positive
    reach: Amount
    slingshot: Amount
    chase: Amount = 0
    """The slingshot of a rider who has wiped out, at most. It only closes on the leader."""


class ContactRules(_Rules, frozen=True):
    velocity: Positive
    stamina: Amount
    need: Positive
    for_mover: Amount = 0
    """What the roll needs besides, from whoever rode into the other."""
    for_tired: Amount = 0
    """And from whoever has less Stamina."""
    held_up: Amount = 0
    """The hexes that whoever rode into the other loses from their move, by paying."""


class Hand(_Rules, frozen=True):
    size: Annotated[int, Meta(ge=0, le=8)]
    plays: Annotated[int, Meta(ge=0, le=4)]


class Ledger(_Rules, frozen=True):
    round: Large
    wipeout: Large
    clean_line: Large
    projected_pace: Positive
    hex_short: Amount = 0
    """The charge for each hex left when the race ends. At 0, it is rounds at `projected_pace`."""
    near_hexes: Large = 0
    """How many hexes cost `hex_short`, if not all. Each beyond them costs `hex_far`."""
    hex_far: Amount = 0


class OnRivals(_Rules, frozen=True):
    """What a card changes for each rival just ahead, or just behind."""

    velocity: Change = 0
    stamina: Change = 0
    adrenaline: Change = 0
    heat: Change = 0

    def __bool__(self) -> bool:
        return bool(self.velocity or self.stamina or self.adrenaline or self.heat)


class CardRules(_Rules, frozen=True, dict=True):
    name: Name
    count: Large
    velocity: Change = 0
    control: Change = 0
    trick: Change = 0
    slingshot: Amount = 0
    """Gives that slingshot to a rider who has a rival just ahead."""
    roost: Amount = 0
    """Rivals just behind lose their slingshot, and that much on Control checks."""
    when: Moment = _IMPLIED
    apex: bool = False
    """The round's first corner counts as Green."""
    stamina: Change = 0
    integrity: Change = 0
    adrenaline: Change = 0
    heat: Change = 0
    ahead: OnRivals = OnRivals()
    behind: OnRivals = OnRivals()
    icon: Icon = "auto"

    @cached_property
    def gauges(self) -> dict[Gauge, int]:
        """What it changes on its player's dashboard, apart from Velocity."""
        return {gauge: change for gauge in GAUGES if (change := getattr(self, gauge))}

    @cached_property
    def costs(self) -> dict[Gauge, int]:
        """Those of its `gauges` that change for the worse."""
        return {it: by for it, by in self.gauges.items() if (by > 0) == (it == "heat")}

    @cached_property
    def uses(self) -> tuple[str, ...]:
        """The fields that are a reason to play it, as its costs and penalties aren't."""
        own = "control", "trick", "slingshot", "roost", "apex"
        return (
            *["velocity"] * bool(self.velocity),
            *(field for field in own if getattr(self, field) > 0),
            *(gauge for gauge in self.gauges if gauge not in self.costs),
            *(side for side in ("ahead", "behind") if getattr(self, side)),
        )


class Weather(_Rules, frozen=True):
    name: Name
    fails_on: ByHazard = {}
    pedal: tuple[Change, Change, Change] = (0, 0, 0)
    max_brake: Change = 0
    sight: Change = 0
    cooling: Change = 0
    corner_dice: Annotated[int, Meta(ge=-5, le=1)] = 0
    trick_need: Change = 0
    draft_reach: Change = 0
    icon: Icon = "auto"


class Talents(_Rules, frozen=True):
    """How a ride, a perk or a whole athlete bends the rules."""

    fails_on: ByHazard = {}
    tolerance: Change = 0
    push_doubles_on: Change = 0
    gear_reach: Change = 0
    easy_shifts: Amount = 0
    shift_dice: tuple[ExtraDice, ExtraDice, ExtraDice] = (0, 0, 0)
    """More Control dice for a lane shift, in each gear."""
    trick_bonus: Change = 0
    trick_dice: Amount = 0
    trick_seconds: Amount = 0
    coast_stamina: Amount = 0
    coast_up_to: Amount = 0
    ignores_contact: bool = False
    reroll: Change = 0
    start_velocity: Amount = 0
    start_adrenaline: Amount = 0
    cards: Annotated[int, Meta(ge=0, le=2)] = 0
    wall_integrity: Change = 0
    pedal: tuple[Change, Change, Change] = (0, 0, 0)
    ignores_friction: bool = False
    scrub_keeps_distance: bool = False
    free_shifts: Amount = 0
    """How many of a round's first lane shifts cost no strain, below Terminal."""
    always_apex: bool = False
    recovery: Amount = 0
    """Stamina that comes back after each dial."""
    draft_reach: Change = 0
    slingshot: Change = 0


class Perk(_Rules, frozen=True):
    """A ride, a perk or an upgrade."""

    name: Name
    talents: Talents
    price: Amount = 0


class Athlete(_Rules, frozen=True):
    name: Name
    ride: Id
    perks: Annotated[tuple[Id, ...], Meta(max_length=20)]
    icon: Icon = "auto"


class Builds(_Rules, frozen=True):
    budget: Large = 0


class Cup(_Rules, frozen=True):
    points: tuple[Large, Large, Large, Large, Large] = (10, 7, 5, 3, 1)
    least_stamina: Positive = 6


class Medals(_Rules, frozen=True):
    """Seconds over par."""

    gold: Change = 0
    silver: Large = 15
    bronze: Large = 30


# Saved files rely on what a blank entry has, so that never changes.
_CARDS = open_table("card", most=40, count=4, when="before-move")
_HAZARDS = open_table("hazard", most=12, die="red", fails_on=2, failure="wipeout", spots=HAZARDS)
_TRICKS = open_table("trick", most=10, need=4, seconds=5)
_WEATHERS = open_table("weather", least=1, most=20)
_PERKS = open_table("perk", most=40, talents={}, price=3)
_UPGRADES = open_table("upgrade", most=20, talents={})
_ATHLETES = open_table("athlete", least=1, most=20, ride="bike", perks=())


class Ruleset(_Rules, frozen=True, dict=True):
    race: RaceRules
    dashboard: Dashboard
    speed: Speed
    gears: tuple[Gear, Gear, Gear]
    heat: Heat
    steering: Steering
    wall: Wall
    wipeout: Wipeout
    hazards: Annotated[dict[Id, Surface], _HAZARDS]
    ramp: Ramp
    tricks: Annotated[dict[Id, TrickRules], _TRICKS]
    adrenaline: Adrenaline
    draft: Draft
    contact: ContactRules
    hand: Hand
    ledger: Ledger
    cards: Annotated[dict[Id, CardRules], _CARDS]
    weathers: Annotated[dict[Id, Weather], _WEATHERS]
    rides: dict[str, Perk]
    perks: Annotated[dict[Id, Perk], _PERKS]
    athletes: Annotated[dict[Id, Athlete], _ATHLETES]
    builds: Builds = Builds()
    cup: Cup = Cup()
    upgrades: Annotated[dict[Id, Perk], _UPGRADES] = {}
    medals: Medals = Medals()
    revision: Revision = UNSET

    @cached_property
    def lookups(self) -> Lookups:
        return Lookups(self.cards, self.hazards)

    @cached_property
    def switches(self) -> Switches:
        return REVISIONS.switches(self.revision)

    @property
    def edition(self) -> int:
        return self.switches.edition

    def tolerance(self, talents: Talents) -> int:
        """Return the most Heat that such a rider's brakes can stand."""
        return max(self.heat.tolerance + talents.tolerance, 0)

    def __reduce__(self) -> tuple[Callable[[bytes], "Ruleset"], tuple[bytes]]:
        """Pickle quickly, and come back as the same object each time, for the caches' sake."""
        return _intern, (msgspec.msgpack.encode(self),)

    def __post_init__(self) -> None:
        for table, word, implied in _WORDED:
            entries = getattr(self, table)
            if bare := [id for id, it in entries.items() if getattr(it, word) is _IMPLIED]:
                worded = {id: replace(entries[id], **implied(id)) for id in bare}
                force_setattr(self, table, entries | worded)
        for misfit in _misfits(self):
            raise ValueError(misfit)


_WORDED = ("cards", "when", implied_by_card), ("hazards", "failure", implied_by_hazard)
_ON_RIVALS = "ahead", "behind"
_BEFORE_THE_MOVE_ONLY = "velocity", "slingshot", "roost", *_ON_RIVALS


def _misfits(rules: Ruleset) -> Iterator[str]:
    for id, athlete in rules.athletes.items():
        if id.startswith("custom-"):
            yield f"athletes.{id} needs another id, since custom builds have those"
        if athlete.ride not in rules.rides:
            rides = " or ".join(rules.rides)
            yield f"the ruleset doesn't define {athlete.ride!r}: athletes.{id}.ride may be {rides}"
        for perk in (it for it in athlete.perks if it not in rules.perks):
            yield f"the ruleset doesn't define {perk!r}, which athletes.{id}.perks names"
    for id in NOT_FOR_HAZARDS.intersection(rules.hazards):
        yield f"hazards.{id} needs another id, since the rules use that word"
    for id, card in rules.cards.items():
        if card.when != "before-move":
            # Stored rules may give a built-in card the other fields, which have never counted.
            built_in = implied_by_card(id)["when"] == card.when
            for field in _ON_RIVALS if built_in else _BEFORE_THE_MOVE_ONLY:
                if getattr(card, field):
                    yield f'cards.{id}.{field} works only with when = "before-move"'


def tersest(rules: Ruleset) -> dict[str, Any]:
    """Return the rules as plain JSON, without the fields that an entry's id implies."""
    document: dict[str, Any] = plain(rules)
    for table, _, implied in _WORDED:
        for id, entry in getattr(rules, table).items():
            if all(getattr(entry, field) == value for field, value in implied(id).items()):
                for field in implied(id):
                    del document[table][id][field]
    return document


@lru_cache(maxsize=64)
def _intern(content: bytes) -> Ruleset:
    return msgspec.msgpack.decode(content, type=Ruleset)


def standard_rules(edition: int = NEWEST_EDITION) -> Ruleset:
    """Return an edition's own numbers, under the revision of the logic that goes with them."""
    return _read(EDITIONS[edition])


@cache
def _read(name: str) -> Ruleset:
    source = files("downhill.games.downhill") / "data" / name
    return msgspec.toml.decode(source.read_bytes(), type=Ruleset)
