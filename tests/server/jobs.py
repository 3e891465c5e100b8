"""Jobs and bots that a worker process can import."""

import os
import time
from pathlib import Path

from downhill.engine.errors import SetupError


def stall_once(note):
    """The first time, write this process's id in the file and never return."""
    if note.exists():
        return os.getpid()
    draft = Path(f"{note}.new")
    draft.write_text(str(os.getpid()))
    draft.replace(note)
    time.sleep(3600)
    return None


def die():
    os._exit(1)


def refuse():
    raise SetupError("No.")


class StallingOnce:
    def __init__(self, note):
        self._note = note

    def choose(self, view, actions, rng):
        stall_once(self._note)
        return actions[0]
