"""New courses, of a given length and difficulty for a party."""

from random import Random

from msgspec.structs import replace

from downhill.games.toboggan.course.boxes import GOES_ON, Avalanche, Layout
from downhill.games.toboggan.game import Setup, at_the_line
from downhill.games.toboggan.rules.settings import Driver, Settings
from downhill.games.toboggan.solver.advice import dc_for, party_chance

_HAZARDS = "oooooxxtttbbrr"
_LENGTHS = 1, 2, 2, 2, 3, 3
_TRIES = 8
_CLOSE_ENOUGH = 0.02
_FAIR_CHANCE = 0.7
_AVALANCHE_SHARE = 0.5
_FIRST = "Goblin", "Raven", "Frost", "Bear", "Witch", "Giant", "Elk", "Wyrm", "Hermit", "Lynx"
_SECOND = "Gully", "Slide", "Drop", "Run", "Hollow", "Steep", "Pass", "Plunge"


def generate(
    drivers: tuple[Driver, ...], rows: int, lanes: int, chance: float, avalanche: bool, rng: Random
) -> Layout:
    """Return a course near that chance: fit the DC to one slope, and then try others."""
    title = _title(rng)
    chasing = _avalanche(rng) if avalanche else None
    density, dc = _density(chance), None
    tried: list[tuple[float, Layout]] = []
    while len(tried) < _TRIES and all(miss > _CLOSE_ENOUGH for miss, _ in tried):
        layout = Layout(title, _slope(rows, lanes, density, rng), avalanche=chasing)
        chase = at_the_line(Setup(layout, drivers, Settings()))
        dc = dc_for(chase, chance) if dc is None else dc
        near = {each: abs(party_chance(chase, each) - chance) for each in (dc - 1, dc, dc + 1)}
        dc = min(near, key=near.__getitem__)
        tried.append((near[dc], replace(layout, settings={"dc": dc})))
    return min(tried, key=lambda each: each[0])[1]


def random_course(rng: Random) -> Layout:
    """Return a new course of middling length, with the DC that suits the usual driver."""
    avalanche = _avalanche(rng) if rng.random() < _AVALANCHE_SHARE else None
    slope = _slope(rng.randint(16, 24), rng.randint(3, 5), _density(_FAIR_CHANCE), rng)
    layout = Layout(_title(rng), slope, avalanche=avalanche)
    chase = at_the_line(Setup(layout, (Driver(),), Settings()))
    return replace(layout, settings={"dc": dc_for(chase, _FAIR_CHANCE)})


def _title(rng: Random) -> str:
    return f"{rng.choice(_FIRST)} {rng.choice(_SECOND)}"


def _avalanche(rng: Random) -> Avalanche:
    return Avalanche(gap=8, pace=rng.choice([3, 3.5, 4]))


def _density(chance: float) -> float:
    """Return the share of boxes that are hazards, on a slope meant to give that chance."""
    return 0.45 - 0.25 * chance


def _slope(rows: int, lanes: int, density: float, rng: Random) -> tuple[str, ...]:
    columns = [_lane(rows, density, rng) for _ in range(lanes)]
    return tuple("".join(column[row] for column in columns) for row in range(rows))


def _lane(rows: int, density: float, rng: Random) -> str:
    """Return a lane that begins on snow. A ramp has something to jump, and snow to land on."""
    lane = "." + GOES_ON * rng.randrange(3)
    while len(lane) < rows:
        cell = rng.choice(_HAZARDS) if rng.random() < density else "."
        if cell == "r":
            lane += f"r{rng.choice('bx')}|.|"
        elif cell in "tb":
            lane += cell + GOES_ON * rng.randrange(2)
        else:
            lane += cell + GOES_ON * (rng.choice(_LENGTHS) - 1)
    return lane
