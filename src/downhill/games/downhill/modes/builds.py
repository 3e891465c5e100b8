"""Build files: a custom athlete as the TOML that people write and share."""

import re
from pathlib import Path
from unicodedata import normalize

import msgspec

from downhill.engine.errors import SetupError, unknown
from downhill.formats.files import read_text
from downhill.formats.toml import read_toml
from downhill.games.downhill.rules.athletes import LONGEST_NAME, Build

FORMAT = 1
MAX_BYTES = 8 * 1024
_KEYS = "format", "name", "ride", "perks", "colours"
_WANTED = {
    "name": f"plain text of 1 to {LONGEST_NAME} letters",
    "ride": 'an id, such as "bike"',
    "perks": 'a list of up to 20 ids, such as ["flow"]',
    "colours": 'two colours, such as ["#d81b60", "#ffffff"]',
}


def read_build(path: Path) -> Build:
    return parse_build(read_text(path, MAX_BYTES, SetupError), str(path))


def parse_build(text: str, source: str) -> Build:
    """Return the build in a file's text, not yet checked against any ruleset."""
    try:
        given = {key.strip().lower(): value for key, value in read_toml(text, MAX_BYTES).items()}
        if "colors" in given:
            given["colours"] = given.pop("colors")
        if (format := str(given.pop("format", FORMAT))) != str(FORMAT):
            raise SetupError(f"This is format {format[:9]}, and this release reads {FORMAT}.")
        return as_build({key: _normalise(key, value) for key, value in given.items()})
    except SetupError as error:
        raise SetupError(f"{source}: {error}") from None


def as_build(data: object) -> Build:
    """Return the build that decoded JSON describes."""
    if not isinstance(data, dict):
        raise SetupError("A build has a name, a ride, perks and colours.")
    for key in data:
        if key not in _WANTED:
            raise SetupError(unknown("key", key, _KEYS))
    try:
        return msgspec.convert(data, Build)
    except msgspec.ValidationError as error:
        key = next(key for key in _WANTED if re.search(rf"`(\$\.)?{key}\b", str(error)))
        raise SetupError(f"A build's `{key}` must be {_WANTED[key]}.") from None


def _normalise(key: str, value: object) -> object:
    """Return a value in standard form: `Big Legs` as `big-legs`, and `a, b` as a list."""
    if key == "name":
        return normalize("NFC", " ".join(str(value).split()))
    if key != "ride" and isinstance(value, str):
        value = [part for part in re.split("[,;]", value) if part.strip()]
    if isinstance(value, list):
        return [_normalise("ride", item) for item in value]
    return "-".join(value.lower().replace("_", " ").split()) if isinstance(value, str) else value
