"""Course files: some settings, and then a row of cells for each unit of slope."""

import re
from difflib import get_close_matches
from pathlib import Path, PurePath

import msgspec

from downhill.core.errors import SetupError, TrackError, unknown
from downhill.core.files import read_bytes
from downhill.core.text import MAX_ABOUT, MAX_NAME
from downhill.core.tunables import read_changes, tuned
from downhill.games.toboggan.course.boxes import (
    GOES_ON,
    KINDS,
    MOST_ROWS,
    Avalanche,
    Layout,
    check_size,
)
from downhill.games.toboggan.course.sheets import MAX_BYTES, Line, lines_of
from downhill.games.toboggan.rules.settings import Settings

_CELLS = {*KINDS, GOES_ON}
_WORDS = {"title": MAX_NAME, "about": MAX_ABOUT}
_GAP, _PACE = "avalanche gap", "avalanche pace"
_KEYS = [*_WORDS, _GAP, _PACE, *(name.replace("_", " ") for name in Settings.__struct_fields__)]
_LEGEND = ", ".join(f"{cell} {kind}" for cell, kind in KINDS.items())


def read_course(path: Path) -> Layout:
    return parse_course(read_bytes(path, MAX_BYTES, TrackError), str(path))


def parse_course(data: bytes, source: str) -> Layout:
    """Errors begin with `source`, the file's name, which also names a course with no title."""
    given: dict[str, tuple[str, int]] = {}
    rows: list[Line] = []
    headings = []
    try:
        for line in lines_of(data):
            if setting := _setting(line):
                if setting[0] in given:
                    raise TrackError(f"Line {line.number} sets `{setting[0]}` a second time.")
                given[setting[0]] = setting[1], line.number
            elif rows or _is_row(line):
                rows.append(line._replace(cells=_cells(line)))
            elif not re.fullmatch(r"(?i)([\s,]|lane|row|\d)*", line.text):
                headings.append(line.text)
        title = headings[0] if headings else PurePath(source).stem
        words = {"title": title} | {key: given.pop(key)[0] for key in _WORDS if key in given}
        tidy = {key: " ".join(text.split())[: _WORDS[key]] for key, text in words.items()}
        grid, avalanche = _grid(rows), _avalanche(given)
        name = tidy["title"] or "A course"
        return Layout(name, grid, tidy.get("about", ""), avalanche, _settings(given))
    except SetupError as error:
        raise TrackError(f"{source}: {error}") from None


def write_course(layout: Layout) -> str:
    lines: dict[str, object] = {"title": layout.title, "about": layout.about}
    lines |= {key.replace("_", " "): value for key, value in layout.settings.items()}
    if avalanche := layout.avalanche:
        lines |= {_GAP: f"{avalanche.gap:.10g}", _PACE: f"{avalanche.pace:.10g}"}
    head = [f"{key}: {value}" for key, value in lines.items() if value != ""]
    return "\n".join([*head, *map(" ".join, layout.grid), ""])


def _setting(line: Line) -> tuple[str, str] | None:
    """`key: value`, or the two in cells of their own."""
    found = re.fullmatch(
        r"([A-Za-z][\w -]{1,30}?)\s*(?:[:=][\s,]*|[\t,]\s*|\s(?=-?\d))(.*)", line.text
    )
    key = " ".join(re.split(r"[\s_-]+", found[1].lower())) if found else ""
    if found and key in _KEYS:
        return key, found[2]
    if not found or _is_row(line):
        return None
    is_number = re.fullmatch(r"-?[\d.,]+", found[2]) and re.match(
        r"\s*[:=]", line.text[found.end(1) :]
    )
    if is_number or get_close_matches(key, _KEYS, cutoff=0.8):
        raise TrackError(f"Line {line.number}: {unknown('setting', key, _KEYS)}")
    return None


def _cells(line: Line) -> list[str]:
    """Cells may be run together, as in `..o|`, but a word such as `Robot` is never a row."""
    cells = []
    for word in (word for cell in line.cells for word in cell.lower().split() or [""]):
        run_together = _CELLS.issuperset(word) and ("." in word or GOES_ON in word)
        cells += list(word) if run_together else [word]
    return cells


def _is_row(line: Line) -> bool:
    cells = list(filter(None, _cells(line)))
    wrong = [cell for cell in cells if cell not in _CELLS]
    # One that is half wrong is still a row, if those look like slips and not like words.
    return 2 * len(wrong) < len(cells) + all(len(cell) == 1 for cell in wrong)


def _grid(rows: list[Line]) -> tuple[str, ...]:
    is_numbered = bool(rows) and all(row.cells[0] == str(n) for n, row in enumerate(rows, 1))
    used = [n for row in rows for n, cell in enumerate(row.cells) if cell and n >= is_numbered]
    first, lanes = min(used, default=0), max(used, default=-1) - min(used, default=0) + 1
    check_size(len(rows), lanes)
    grid = []
    for number, row in enumerate(rows, 1):
        cells = [cell or "." for cell in row.cells[first : first + lanes]]
        for lane, cell in enumerate(cells, 1):
            where = f"Row {number}, column {lane}" + f" (line {row.number})" * (
                row.number != number
            )
            if cell not in _CELLS:
                raise TrackError(f"{where}: {cell[:20]!r} isn't a cell. Use {_LEGEND}, or |.")
            if cell == GOES_ON and number == 1:
                raise TrackError(f"{where}: | continues the box above, and row 1 has none.")
        grid.append("".join(cells).ljust(lanes, "."))
    return tuple(grid)


def _avalanche(given: dict[str, tuple[str, int]]) -> Avalanche | None:
    if (_GAP in given) != (_PACE in given):
        raise TrackError(f"An avalanche needs both `{_GAP}` and `{_PACE}`.")
    if _GAP not in given:
        return None
    numbers = {}
    for name, key, least in (("gap", _GAP, "from 0"), ("pace", _PACE, "above 0, up")):
        text, line = given.pop(key)
        try:
            numbers[name] = float(re.sub(", ?", ".", text))
            msgspec.convert({"gap": 0, "pace": 1} | numbers, Avalanche)
        except ValueError:
            wanted = f"a number {least} to {MOST_ROWS:,}"
            raise TrackError(f"Line {line}: `{key}` must be {wanted}, not {text[:20]!r}.") from None
    return Avalanche(**numbers)


def _settings(given: dict[str, tuple[str, int]]) -> dict[str, int]:
    settings = {}
    for key, (text, line) in given.items():
        try:
            [(name, value)] = read_changes(Settings(), {key: text}).items()
        except SetupError as error:
            raise TrackError(f"Line {line}: {error}") from None
        assert isinstance(value, int)
        settings[name] = value
    tuned(Settings(), settings)
    return settings
