"""Reading the TOML files that people type."""

import re
import tomllib
from typing import Any

from downhill.core.errors import SetupError

MOST_KEY_PARTS = 32
# The TOML reader takes quadratic time over a key such as a.a.a.a…, so those never reach it.
_KEY_PART = r"""[ \t]*+(?:[\w-]++|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+')[ \t]*+"""
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])(?:{_KEY_PART}\.){{{MOST_KEY_PARTS}}}", re.MULTILINE)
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
