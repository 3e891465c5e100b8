"""The ready-made courses, and finding a course by name."""

from functools import cache
from importlib.resources import files
from pathlib import Path

from downhill.core.errors import TrackError, unknown
from downhill.games.toboggan.course.boxes import Layout
from downhill.games.toboggan.course.files import parse_course, read_course

_IDS = "village-hill", "millers-meadow", "pinewood-chute", "troll-stairs", "white-death"
"""From gentle to deadly."""
DEFAULT = "pinewood-chute"


@cache
def courses() -> dict[str, Layout]:
    data = files("downhill.games.toboggan") / "data"
    return {id: parse_course((data / f"{id}.txt").read_bytes(), id) for id in _IDS}


def find_course(name: str | None) -> Layout:
    """This reads any file that it is told to, so never pass it a name from the network."""
    name = DEFAULT if name is None else name
    for id, layout in courses().items():
        if name.lower() in (id, layout.title.lower()):
            return layout
    path = Path(name)
    if path.suffix or len(path.parts) > 1 or (len(name) < 200 and path.is_file()):
        return read_course(path)
    raise TrackError(f"{unknown('course', name, courses())} Or give the path of a course file.")
