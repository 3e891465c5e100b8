"""Setting a meet up, and each race of it."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from downhill.engine.chance import Chance
from downhill.engine.errors import SetupError
from downhill.engine.game import Event
from downhill.formats.house_rules import Notice
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.track import Track, build
from downhill.games.downhill.rules.athletes import Build, athlete_id, combined, talents_of
from downhill.games.downhill.rules.cards import draw_up
from downhill.games.downhill.rules.events import LegBegan, Rolled
from downhill.games.downhill.rules.meet import Meet, Mode, Trial
from downhill.games.downhill.rules.rounds import begin_round
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Ruleset, standard_rules
from downhill.games.downhill.rules.state import Move, Race, Rider
from downhill.games.downhill.rules.weather import roll_weather

RIDERS: dict[Mode, range] = {
    "race": range(1, MOST_RIDERS + 1),
    "world-cup": range(1, MOST_RIDERS + 1),
    "time-attack": range(1, 2),
    "elimination": range(3, MOST_RIDERS + 1),
    "heats": range(1, MOST_RIDERS + 1),
}
NAMES: dict[Mode, str] = {
    "race": "Race",
    "world-cup": "World Cup",
    "time-attack": "Time Attack",
    "elimination": "Elimination",
    "heats": "Heats",
}
RUNS = range(2, 5)
STAGES = 4


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """All that is fixed before the first roll."""

    track: Blueprint
    athletes: tuple[str | Build, ...]
    """One for each seat."""
    rules: Ruleset = field(default_factory=standard_rules)
    order: tuple[int, ...] = ()
    """The seats in starting order. If it is empty, they roll for it."""
    house: Notice | None = None
    """How `rules` differed from the standard, if they are house rules."""
    mode: Mode = "race"
    runs: int = 1
    later_stages: tuple[Blueprint, ...] = ()
    trial: Trial | None = None


def check_riders(riders: int, mode: Mode = "race") -> None:
    if riders not in (allowed := RIDERS[mode]):
        what = "A race" if mode == "race" else NAMES[mode]
        count = "1 rider" if len(allowed) == 1 else f"{allowed[0]} to {allowed[-1]} riders"
        raise SetupError(f"{what} takes {count}, not {riders}.")


def begin(setup: Setup, chance: Chance) -> Race:
    _check_mode(setup)
    tracks = tuple(map(build, (setup.track, *setup.later_stages))) * setup.runs
    ghost = setup.trial.ghost if setup.trial else None
    if ghost and not _fits(ghost.rounds, tracks[0]):
        raise SetupError("The ghost rides off this track.")
    meet = Meet(mode=setup.mode, tracks=tracks, athletes=setup.athletes, trial=setup.trial)
    return set_up(meet, setup.rules, chance, setup.order)


def next_leg(race: Race, chance: Chance) -> Race:
    after = set_up(replace(race.meet, leg=race.meet.leg + 1, taken=()), race.rules, chance)
    after.events[:0] = race.events
    return after


def _check_mode(setup: Setup) -> None:
    mode = setup.mode
    check_riders(len(setup.athletes), mode)
    if mode == "heats" and setup.runs not in RUNS:
        raise SetupError(f"Heats take {RUNS[0]} to {RUNS[-1]} runs, not {setup.runs}.")
    if mode != "heats" and setup.runs != 1:
        raise SetupError("Only heats have several runs.")
    if len(setup.later_stages) != (STAGES - 1 if mode == "world-cup" else 0):
        raise SetupError(f"The World Cup has {STAGES} stages, and other modes have one track.")
    if (setup.trial is not None) != (mode == "time-attack"):
        raise SetupError("A Time Attack has a par and a ghost, and other modes have none.")


def _fits(rounds: Sequence[Sequence[int]], track: Track) -> bool:
    hexes = range(len(track.hexes))
    return bool(rounds) and all(path and all(hex in hexes for hex in path) for path in rounds)


def _rider(meet: Meet, rules: Ruleset, seat: int, start: int) -> Rider:
    natural = talents_of(rules, meet.athletes[seat])
    talents = combined(natural, (rules.upgrades[u].talents for u in meet.upgrades.get(seat, ())))
    return Rider(
        seat=seat,
        athlete=athlete_id(meet.athletes[seat], seat),
        talents=talents,
        natural=natural,
        start=start,
        hex=meet.tracks[meet.leg].stalls[start],
        stamina=rules.dashboard.stamina - meet.injuries.get(seat, 0),
        integrity=rules.dashboard.integrity,
        velocity=min(talents.start_velocity, rules.speed.top),
        adrenaline=min(talents.start_adrenaline, rules.dashboard.adrenaline),
    )


def set_up(meet: Meet, rules: Ruleset, chance: Chance, order: Sequence[int] = ()) -> Race:
    """Return the race of the meet's present leg."""
    events: list[Event] = [LegBegan(meet.leg)] if meet.is_series else []
    seats = list(range(len(meet.athletes)))
    if order and sorted(order) != seats:
        raise SetupError(f"A starting order names each seat from 0 to {seats[-1]} once.")
    order = order or _starting_order(seats, chance, events)
    riders = [_rider(meet, rules, seat, order.index(seat)) for seat in seats]
    race = Race(
        track=meet.tracks[meet.leg],
        rules=rules,
        meet=meet,
        riders=riders,
        weather_id="",
        move=Move(seat=0, left=0),
        bag=dict.fromkeys(rules.lookups.hazards, rules.race.tokens_of_each),
        deck={id: card.count for id, card in rules.cards.items()},
        hands=[()] * len(riders),
        dials=[None] * len(riders),
        events=events,
    )
    for rider in riders:
        draw_up(race, rider, chance)
    roll_weather(race, chance)
    begin_round(race, chance)
    return race


def _starting_order(seats: list[int], chance: Chance, events: list[Event]) -> list[int]:
    """Return the seats, highest blue die first. Riders who tie roll again, among themselves."""
    order: list[int] = []
    undecided = [seats]
    while undecided:
        group = undecided.pop()
        if len(group) == 1:
            order += group
            continue
        rolls = {seat: chance.roll(1) for seat in group}
        events += [Rolled(seat, "start", "blue", faces) for seat, faces in rolls.items()]
        undecided += [[s for s in group if rolls[s] == f] for f in sorted(set(rolls.values()))]
    return order
