"""Finding what each release left, and comparing it with today's."""

import io
import json
import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/surface.json"))


def read(path):
    return json.loads(path.read_text(encoding="utf-8"))


def each(index):
    """Parametrise a test's `release`, `name` and `frozen` by the entries of an index file."""
    cases = [
        pytest.param(release, name, frozen, id=f"{release.name}-{name}")
        for release in RELEASES
        for name, frozen in read(release / index).items()
    ]
    return pytest.mark.parametrize(("release", "name", "frozen"), cases)


def losses(old, new, place=""):
    """Return where `new` lacks or contradicts `old`. It may add keys.

    >>> losses({"a": [1, 2], "b": 1}, {"a": [1, 3], "c": 1})
    ['.a[1] was 2, and is 3', '.b is gone']
    """
    if isinstance(old, dict) and isinstance(new, dict):
        found = []
        for key, value in old.items():
            here = f"{place}.{key}"
            found += losses(value, new[key], here) if key in new else [f"{here} is gone"]
        return found
    if isinstance(old, list) and isinstance(new, list) and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return [loss for n, pair in pairs for loss in losses(*pair, f"{place}[{n}]")]
    return [] if old == new else [f"{place} was {old!r:.200}, and is {new!r:.200}"]


def command(*args):
    """Run `python -m downhill` in this process, and return what it printed. It must succeed."""
    out = io.StringIO()
    with patch.object(sys, "argv", ["downhill", *map(str, args)]), redirect_stdout(out):
        try:
            runpy.run_module("downhill", run_name="__main__")
        except SystemExit as stop:
            code = stop.code
        else:
            code = 0
    assert not code, f"downhill {args} exited with {code}"
    return out.getvalue()


def command_json(*args):
    return json.loads(command(*args, "--json"))
