"""Reading the small TOML files that people type."""

import re
import tomllib
from typing import Any

from downhill.core.errors import SetupError

_LONGEST_LINE = 1000
"""This also bounds how deep a dotted key goes, over which the TOML reader takes quadratic time."""


def read_toml(text: str, most_bytes: int) -> dict[str, Any]:
    text = text.encode(errors="replace").decode().removeprefix("\ufeff").rstrip("\x1a")
    # Text pasted from a web page has no-break spaces and true minus signs.
    lines = re.split(r"\r\n?|\n", text.replace("\xa0", " ").replace("= −", "= -"))
    if len(text) > most_bytes or max(map(len, lines)) > _LONGEST_LINE:
        raise SetupError(
            f"This is too large: the limit is {most_bytes // 1024} KiB, "
            f"in lines of up to {_LONGEST_LINE:,} letters."
        )
    try:
        # Text copied from a chat may still be in its Markdown fence.
        return tomllib.loads("\n".join("" if line.startswith("```") else line for line in lines))
    except RecursionError:
        raise SetupError("This is nested far too deeply.") from None
    except ValueError as error:
        hint = ' Use straight quotes ("), not curly ones.' if re.search("[“”]", text) else ""
        raise SetupError(f"This isn't valid TOML: {str(error)[:200]}.{hint}") from None
