"""A cluster's workers must have the same code wherever it can change a race."""

import shutil
from pathlib import Path

import pytest

import downhill
from downhill.lab import remote


@pytest.mark.parametrize(
    ("file", "matters"),
    [
        ("engine/chance.py", True),
        ("formats/tunables.py", True),
        ("plugin/analyst.py", True),
        ("bot_runner/external.py", True),
        ("cli/sim.py", False),
    ],
)
def test_a_changed_file_changes_the_hash_if_races_use_it(file, matters, tmp_path, monkeypatch):
    monkeypatch.setattr(remote, "_PACKAGE", tmp_path)
    copy = tmp_path / file
    copy.parent.mkdir()
    shutil.copy(Path(downhill.__file__).parent / file, copy)
    before = remote._hash_downhill.__wrapped__()
    copy.write_text("CHANGED = True\n", encoding="utf-8")
    assert (remote._hash_downhill.__wrapped__() != before) == matters
