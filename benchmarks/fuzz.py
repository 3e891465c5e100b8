"""Feed damaged files to each reader, under a memory cap. Only a clear refusal or success will do.

python benchmarks/fuzz.py [READER...] [--seconds N] [--seed N]
"""

import argparse
import re
import resource
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from io import BytesIO
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook

from downhill.engine.errors import DownhillError
from downhill.formats.files import load_record
from downhill.formats.house_rules import read_house_rules
from downhill.games import GAMES, PLUGINS
from downhill.games.downhill.modes.builds import read_build

ROOT = Path(__file__).parent.parent
MEMORY_CAP = 2 << 30
WORDS = re.compile(rb'"[^"\n]*"|[\w.\x80-\xff-]+|\s+|.', re.DOTALL)
ODD = [
    *b'0 -1 1 7 99999999999999999999 1e999 nan 1.5 true null [] {} [[]] "" "x" 2026-01-01'.split(),
    *(b"\x00", b"\xff", b"\n", b'"\\ud800"', "²".encode(), b"9" * 5000, b"Gn9", b"Rnw0", b"|"),
]
HUGE = [b"[" * 10**5, b"a = " + b"[" * 9000, b"a" + b".a" * 9000 + b"=1", b'{"a":' * 10**5]
HUGE += [b"x" * (2 * 10**7), b". " * 10**5, b".\n" * 10**5]


def track(game: str, path: Path) -> None:
    """As the builder draws it, even with problems, and then as `downhill check` reads it."""
    plugin = PLUGINS[game]
    found = plugin.builder.read(path.read_bytes(), path.name)
    for piece in {0, 1 % plugin.builder.count_pieces(found)}:
        plugin.builder.preview(found, piece)
    plugin.builder.read(plugin.builder.write(found).encode(), "What was written")
    plugin.tracks.check(path)


def house_rules(path: Path) -> None:
    read_house_rules(path, PLUGINS["downhill"].standard_rules())


READERS: dict[str, tuple[str, Callable[[Path], object]]] = {
    "track": ("examples/goat-run.toml", partial(track, "downhill")),
    "toboggan": ("src/downhill/games/toboggan/data/*.txt", partial(track, "toboggan")),
    "workbook": ("src/downhill/games/toboggan/data/village-hill.txt", partial(track, "toboggan")),
    "road": ("src/downhill/games/road/data/*.toml", partial(track, "road")),
    "record": ("tests/records/*.json", lambda path: load_record(path, GAMES)),
    "build": ("examples/night-owl.toml", read_build),
    "rules": ("examples/big-brakes.toml", house_rules),
}


def damaged(data: bytes, rng: Random) -> bytes:
    words = WORDS.findall(data)
    for _ in range(rng.choice([1, 1, 1, 2, 4])):
        if not words:
            break
        # Half of the damage goes to the head, where a record has its set-up.
        at = rng.randrange(min(len(words), rng.choice([4000, len(words)])))
        match rng.randrange(10):
            case 0:
                del words[at : at + rng.randrange(1, 8)]
            case 1:
                words[at:at] = words[at : at + rng.randrange(1, 30)]
            case 2:
                letters = bytearray(words[at])
                letters[rng.randrange(len(letters))] = rng.randrange(32, 127)
                words[at] = bytes(letters)
            case 3 | 4 | 5:
                words[at] = rng.choice(words)
            case _:
                words[at] = rng.choice(ODD)
    return b"".join(words)


def workbooks(text: bytes, rng: Random) -> Iterator[bytes]:
    """With one of its parts damaged inside the zip, and now and then the zip itself."""
    book, saved = Workbook(), BytesIO()
    for line in text.decode().splitlines():
        book.active.append(line.split(": ") if ":" in line else line.split())
    book.save(saved)
    parts = {name: ZipFile(saved).read(name) for name in ZipFile(saved).namelist()}
    huge = iter(HUGE)
    while True:
        victim, out = rng.choice(list(parts)), BytesIO()
        with ZipFile(out, "w", ZIP_DEFLATED) as zipped:
            for name, part in parts.items():
                zipped.writestr(
                    name, (next(huge, b"") or damaged(part, rng)) if name == victim else part
                )
        yield damaged(out.getvalue(), rng) if rng.random() < 0.1 else out.getvalue()


def inputs(name: str, rng: Random) -> Iterator[bytes]:
    samples = [path.read_bytes() for path in sorted(ROOT.glob(READERS[name][0]))]
    yield from HUGE
    if name == "workbook":
        yield from workbooks(samples[0], rng)
    while True:
        yield damaged(rng.choice(samples), rng)


def fuzz(seconds: float, seed: int, name: str) -> int:
    """Returns how many kinds of fault it found. An input is kept for each."""
    resource.setrlimit(resource.RLIMIT_AS, (MEMORY_CAP, MEMORY_CAP))
    path, faults = Path(mkdtemp()) / "input", set()
    end, runs, accepted, slowest = time.process_time() + seconds, 0, 0, 0.0
    for data in inputs(name, Random(seed)):
        if (began := time.process_time()) > end:
            break
        path.write_bytes(data)
        try:
            READERS[name][1](path)
            accepted += 1
        except DownhillError:
            slowest = max(slowest, time.process_time() - began)
        except Exception as error:
            place = traceback.extract_tb(error.__traceback__)[-1]
            if (
                fault := f"{type(error).__name__} at {place.filename}:{place.lineno}"
            ) not in faults:
                faults.add(fault)
                print(f"{name}: {fault}, from {path.rename(path.with_name(str(len(faults))))}")
        runs += 1
    figures = f"{runs:,} inputs, {accepted:,} accepted, slowest refusal {slowest:.2f} s"
    print(f"{name}: {figures}, {len(faults)} faults", flush=True)
    return len(faults)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("readers", nargs="*", help=f"of: {', '.join(READERS)}")
    parser.add_argument("--seconds", type=float, default=180, help="of CPU, for each reader")
    parser.add_argument("--seed", type=int, default=0)
    given = parser.parse_args()
    with ProcessPoolExecutor() as pool:
        faults = sum(pool.map(partial(fuzz, given.seconds, given.seed), given.readers or READERS))
    return bool(faults)


if __name__ == "__main__":
    sys.exit(main())
