import os
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from downhill.games.downhill.solver import cache

SHAPE = (1000,)


@pytest.fixture
def folder(monkeypatch, tmp_path):
    monkeypatch.setenv("DOWNHILL_CACHE", str(tmp_path))
    return tmp_path / "timetables"


class Solver:
    def __init__(self):
        self.solves = 0

    def __call__(self):
        self.solves += 1
        return np.arange(1000, dtype=np.float16)


def test_a_table_is_solved_once_however_many_ask_together(folder):
    solve = Solver()
    with ThreadPoolExecutor(8) as threads:
        tables = list(threads.map(lambda _: cache.cached(b"track", SHAPE, solve), range(8)))
    assert solve.solves == 1
    assert [table[999] for table in tables] == [999] * 8
    assert not any(table.flags.writeable for table in tables), "Each is the file, mapped."


def test_other_content_or_other_code_is_solved_afresh(folder, monkeypatch):
    solve = Solver()
    cache.cached(b"track", SHAPE, solve)
    cache.cached(b"another track", SHAPE, solve)
    monkeypatch.setattr(cache, "_code_version", lambda: b"next release")
    cache.cached(b"track", SHAPE, solve)
    assert solve.solves == 3


@pytest.mark.parametrize("size", [0, 21, 500])
def test_a_file_that_was_cut_short_is_solved_again(folder, size):
    solve = Solver()
    cache.cached(b"track", SHAPE, solve)
    os.truncate(next(folder.glob("*.f16")), size)
    assert cache.cached(b"track", SHAPE, solve)[999] == 999
    assert solve.solves == 2


def test_the_table_opened_longest_ago_makes_room(folder, monkeypatch):
    monkeypatch.setattr(cache, "MOST_BYTES", 5000)
    solve = Solver()
    for content in (b"first", b"second"):
        cache.cached(content, SHAPE, solve)
    for path in folder.glob("*.f16"):
        os.utime(path, (0, 0))
    for content in (b"first", b"third", b"first"):
        cache.cached(content, SHAPE, solve)
    assert solve.solves == 3
    assert len(list(folder.glob("*.f16"))) == 2


def test_a_folder_that_cannot_be_written_only_costs_time(folder, caplog):
    folder.write_text("A file is in the way.")
    solve = Solver()
    assert cache.cached(b"track", SHAPE, solve)[999] == 999
    assert solve.solves == 1
    assert "Set DOWNHILL_CACHE" in caplog.text
