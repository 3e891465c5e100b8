import io
import json
import sys
from typing import NamedTuple

import pytest

from downhill.cli import main


class Run(NamedTuple):
    code: int
    out: str
    err: str

    @property
    def json(self):
        assert self.code == 0, self.err
        return json.loads(self.out)

    @property
    def refusal(self):
        assert self.code == 2
        assert not self.out
        assert "Traceback" not in self.err
        return self.err


@pytest.fixture
def downhill(monkeypatch):
    """Run the command in this process."""

    def run(*args):
        out, err = io.StringIO(), io.StringIO()
        with monkeypatch.context() as patch:
            patch.setattr(sys, "argv", ["downhill", *map(str, args)])
            patch.setattr(sys, "stdout", out)
            patch.setattr(sys, "stderr", err)
            with pytest.raises(SystemExit) as stop:
                main()
        return Run(stop.value.code or 0, out.getvalue(), err.getvalue())

    return run
