"""Reading the TOML files that people type, and the tables of a track file."""

import re
import tomllib
from typing import Any

from downhill.engine.errors import SetupError, TrackError, unknown

MOST_KEY_PARTS = 32
# The TOML reader takes quadratic time over a key such as a.a.a.a…, so those never reach it.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MOST_KEY_PARTS}}}", re.MULTILINE)
_STRING_OR_COMMENT = re.compile(
    r'"""(?:\\.|[^\\])*?"{3,5}|"(?:\\.|[^"\\\n])*"|' r"'''.*?'{3,5}|'[^'\n]*'|(#[^\r\n]*)",
    re.DOTALL,
)
_TOO_DEEP = "This is nested far too deeply."


def read_toml(text: str, most_bytes: int) -> dict[str, Any]:
    if len(text) > most_bytes:
        raise SetupError(f"This is too large: the limit is {most_bytes // 1024} KiB.")
    text = text.encode(errors="replace").decode().removeprefix("\ufeff").rstrip("\x1a")
    # Text pasted from a web page has no-break spaces and true minus signs.
    lines = re.split(r"\r\n?|\n", text.replace("\xa0", " ").replace("= −", "= -"))
    # Text copied from a chat may still be in its Markdown fence.
    text = "\n".join("" if line.startswith("```") else line for line in lines)
    if _DEEP_KEY.search(text):
        raise SetupError(_TOO_DEEP)
    try:
        return tomllib.loads(text)
    except RecursionError:
        raise SetupError(_TOO_DEEP) from None
    except ValueError as error:
        hint = ' Use straight quotes ("), not curly ones.' if re.search("[“”]", text) else ""
        raise SetupError(f"This isn't valid TOML: {str(error)[:200]}.{hint}") from None


def comments_in(text: str) -> list[str]:
    """Return the comments in valid TOML.

    >>> comments_in('name = "No. #1"  # Try 2.')
    ['# Try 2.']
    """
    return [comment.rstrip() for comment in _STRING_OR_COMMENT.findall(text) if comment]


def check_format(document: dict[str, Any], known: int) -> None:
    format = document.get("format")
    if format is None:
        raise TrackError(f"The file must begin with the line `format = {known}`.")
    if type(format) is int and format > known:
        raise TrackError(f"This is newer than format {known}. Upgrade Downhill to read it.")
    if isinstance(format, bool) or format not in (known, str(known)):
        raise TrackError(f"Unknown format. Write `format = {known}`.")


def lower_keys(table: dict[str, Any], what: str = "key") -> dict[str, Any]:
    lowered = {}
    for key, value in table.items():
        if (lower := key.strip().lower()) in lowered:
            raise TrackError(f"The {what} {key[:80]!r} is given twice.")
        lowered[lower] = value
    return lowered


def check_keys(table: dict[str, Any], known: tuple[str, ...], required: tuple[str, ...]) -> None:
    for key in table:
        if key not in known:
            raise TrackError(unknown("key", key, known))
    for key in required:
        if key not in table:
            raise TrackError(f"`{key}` is missing.")


def line_of(table: dict[str, Any], key: str) -> str:
    value = table.get(key, "")
    if not isinstance(value, str):
        raise TrackError(f"`{key}` must be text in quotes.")
    return " ".join(value.split())
