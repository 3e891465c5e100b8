"""Setting a race up."""

from collections.abc import Sequence

from msgspec import Struct, field

from downhill.core.chance import Chance
from downhill.core.errors import SetupError, unknown
from downhill.core.game import Event
from downhill.core.house_rules import Notice
from downhill.games.downhill.mountain.blueprint import HAZARDS, Blueprint
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.athletes import talents_of
from downhill.games.downhill.rules.cards import draw_up
from downhill.games.downhill.rules.events import Rolled
from downhill.games.downhill.rules.rounds import begin_round
from downhill.games.downhill.rules.ruleset import CARDS, MOST_RIDERS, Ruleset, standard_rules
from downhill.games.downhill.rules.state import Move, Race, Rider
from downhill.games.downhill.rules.weather import roll_weather


class Setup(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """All that is fixed before the first roll."""

    track: Blueprint
    athletes: tuple[str, ...]
    """One for each seat."""
    rules: Ruleset = field(default_factory=standard_rules)
    order: tuple[int, ...] = ()
    """The seats in starting order. If it is empty, they roll for it."""
    house: Notice | None = None
    """How `rules` differed from the standard, if they are house rules."""


def check_riders(riders: int) -> None:
    if not 1 <= riders <= MOST_RIDERS:
        raise SetupError(f"A race takes 1 to {MOST_RIDERS} riders, not {riders}.")


def set_up(
    track: Track,
    rules: Ruleset,
    athletes: tuple[str, ...],
    chance: Chance,
    order: Sequence[int] = (),
) -> Race:
    check_riders(len(athletes))
    for athlete in athletes:
        if athlete not in rules.athletes:
            raise SetupError(unknown("athlete", athlete, rules.athletes))
    events: list[Event] = []
    seats = list(range(len(athletes)))
    if order and sorted(order) != seats:
        raise SetupError(f"A starting order names each seat from 0 to {seats[-1]} once.")
    order = order or _starting_order(seats, chance, events)
    riders = [
        Rider(
            seat=seat,
            athlete=athlete,
            talents=talents_of(rules, athlete),
            start=order.index(seat),
            hex=track.stalls[order.index(seat)],
            stamina=rules.dashboard.stamina,
            integrity=rules.dashboard.integrity,
        )
        for seat, athlete in enumerate(athletes)
    ]
    race = Race(
        track=track,
        rules=rules,
        riders=riders,
        weather_id="",
        move=Move(seat=0, left=0),
        bag=dict.fromkeys(HAZARDS, rules.race.tokens_of_each),
        deck={card: rules.cards[card].count for card in CARDS},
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
    """The highest blue die goes first. Riders who tie roll again, among themselves."""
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
