"""Starting an external bot's process, and sending it requests with a time limit."""

import os
import pickle
import subprocess
import sys
from contextlib import suppress
from queue import Empty, SimpleQueue
from threading import Thread

import msgspec

from downhill.bot_runner.messages import LONGEST_REPLY, Begin, Choose, Reply


class BotProcess:
    def __init__(self) -> None:
        # Not multiprocessing, which a daemonic worker may not use. A fixed hash seed keeps the
        # order of a bot's sets, and so its choices, the same on every run.
        paths = os.pathsep.join(filter(None, sys.path))
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-u", "-m", "downhill.bot_runner.child"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONPATH": paths, "PYTHONHASHSEED": "0"},
        )
        self._requests: SimpleQueue[bytes | None] = SimpleQueue()
        self._replies: SimpleQueue[bytes] = SimpleQueue()
        self.stopped = False
        Thread(target=self._relay, daemon=True).start()

    def ask(self, request: Begin | Choose, limit: float) -> Reply:
        """Return the bot's reply. If none comes in time, its process is stopped."""
        self._requests.put(pickle.dumps((request, limit)))
        try:
            return msgspec.json.decode(self._replies.get(timeout=limit), type=Reply)
        except Empty:
            self.stop()
            return Reply(fault="slow", detail=f"took more than {limit:g} s")
        except (msgspec.DecodeError, UnicodeError):
            self.stop()
            return Reply(fault="crash", detail="ended its process")

    def stop(self) -> None:
        self.stopped = True
        self._child.kill()
        self._child.wait()
        self._requests.put(None)

    def _relay(self) -> None:
        """Pass requests and replies in a thread: Windows can't read a pipe with a time-out."""
        to_child, from_child = self._child.stdin, self._child.stdout
        assert to_child
        assert from_child
        with suppress(OSError), to_child, from_child:
            while request := self._requests.get():
                to_child.write(request)
                to_child.flush()
                self._replies.put(from_child.readline(LONGEST_REPLY))
        self._replies.put(b"")
