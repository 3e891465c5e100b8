"""How a line ends when its face-down tokens aren't those that it is drawn for."""

from msgspec import Struct

from downhill.games.downhill.rules.state import Race, Rider
from downhill.games.downhill.table.lines import Line, lines_played
from downhill.games.downhill.table.wording import token_name


class OtherEndings(Struct, frozen=True):
    """Each pair is the least and the most. Stamina and Heat are changes."""

    tokens: tuple[str, ...]
    """Those that lead here, in place of the ones drawn for."""
    chance: float
    """Of ending so without a fall, a slide or the wall."""
    hexes: tuple[int, ...]
    left: int
    """The most hexes that must still be ridden, which the line's odds don't cover."""
    velocity: tuple[int, int]
    stamina: tuple[int, int]
    stamina_keeping_lines: tuple[int, int]
    """With Stamina paying where Line cards would."""
    heat: tuple[int, int]


def other_endings(start: Race, line: Line) -> OtherEndings | None:
    """Return all the endings that differ from the line's own figures, or None if none does."""
    seat, drawn = start.move.seat, line.race
    others = [it for it in line.branches + line.stopped if _figures(it.race) != _figures(drawn)]
    if not others:
        return None
    races = [other.race for other in others]
    before, riders = start.riders[seat], [race.riders[seat] for race in races]
    tokens = {
        token_name(start.rules, token)
        for race in races
        for hex, token in race.tokens.items()
        if token != drawn.tokens.get(hex, token)
    }
    return OtherEndings(
        tokens=tuple(sorted(tokens)),
        chance=sum(other.chance for other in others),
        hexes=tuple(sorted({rider.hex for rider in riders})),
        left=max(_to_ride(race) for race in races),
        velocity=_span([rider.velocity for rider in riders]),
        stamina=_span([rider.stamina - before.stamina for rider in riders]),
        stamina_keeping_lines=_span(
            [_unspent(start, it) - _unspent(start, before) for it in riders]
        ),
        heat=_span([rider.heat - before.heat for rider in riders]),
    )


def _unspent(race: Race, rider: Rider) -> int:
    """Return the rider's Stamina, less what this round's Line cards have saved."""
    lines = lines_played(race.rules, rider.played)
    return rider.stamina - lines * race.rules.steering.strain_stamina


def _to_ride(race: Race) -> int:
    return max(race.move.left - race.move.spare, 0)


def _figures(race: Race) -> tuple[int, ...]:
    rider = race.riders[race.move.seat]
    return rider.hex, _to_ride(race), rider.velocity, rider.stamina, rider.heat


def _span(figures: list[int]) -> tuple[int, int]:
    return min(figures), max(figures)
