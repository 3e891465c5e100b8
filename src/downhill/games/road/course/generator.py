"""A new course at random."""

from random import Random

from downhill.games.road.course.tiles import BLACK, CLEAR, Blueprint, Terrain, Tile

_TILES = 12
_NEXT: dict[Terrain, tuple[Terrain, ...]] = {
    "flat": ("flat", "flat", "hill", "mountain"),
    "hill": ("flat", "flat", "hill", "mountain", "downhill"),
    "mountain": ("mountain", "downhill"),
    "downhill": ("flat", "flat", "hill"),
}
_ENERGY = {"flat": 4, "hill": 4, "mountain": 5, "downhill": 2}


def generate(rng: Random) -> Blueprint:
    """Return a new course. It stays within one bend of east, so it can't run into itself."""
    tiles: list[Tile] = []
    feeds, heading = {rng.randrange(3, 5), rng.randrange(6, 9)}, 0
    terrain: Terrain = "flat"
    for number in range(_TILES):
        before, terrain = terrain, rng.choice(_NEXT[terrain]) if number > 1 else "flat"
        cobbles = terrain in ("flat", "hill") and number > 1 and rng.random() < 0.3
        danger = 0.3 if cobbles else 0.2 * (terrain == "downhill")
        width = 2 if (cobbles or terrain == "mountain") and number < _TILES - 3 else 3
        lanes = (
            "".join(rng.choices([CLEAR, BLACK], [1 - danger, danger], k=6)) for _ in range(width)
        )
        turn = rng.choice([it for it in (-1, 0, 1) if abs(heading + it) <= 1])
        heading += turn
        tiles.append(
            Tile(
                terrain,
                " ".join(lanes),
                _ENERGY[terrain],
                cobbles,
                category=rng.randint(1, 4) if terrain == "mountain" != before else 0,
                feed=number in feeds,
                bend=("none", "right", "left")[turn],
            )
        )
    return Blueprint("Random Stage", tuple(tiles))
