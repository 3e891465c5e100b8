"""The program that an external bot's process runs: answer requests until the game hangs up."""

import faulthandler
import os
import pickle
import random
import signal
import sys
import threading
import time
from pathlib import Path
from typing import BinaryIO

import msgspec

from downhill.bot_runner.loading import describe, load_bot
from downhill.bot_runner.messages import Begin, Choose, Reply, unpack
from downhill.engine.bots import Bot
from downhill.engine.errors import SetupError

_GRACE = 5
"""Seconds past a request's limit. By then a living parent has stopped this process."""


class _Player:
    _bot: Bot

    def __init__(self) -> None:
        self._parts: dict[int, object] = {}

    def begin(self, request: Begin) -> Reply:
        random.seed(0)
        try:
            self._bot = load_bot(request.name)
        except SetupError as error:
            return Reply(fault="crash", detail=str(error)[:1000])
        return Reply()

    def choose(self, request: Choose) -> Reply:
        self._parts = {key: self._parts[key] for key in request.old_parts} | request.new_parts
        view, actions = unpack(request.decision, self._parts)
        # A bot that forgets `rng` and calls `random.choice` is repeatable too.
        random.seed(request.seed + 1)
        try:
            answer = self._bot.choose(view, actions, random.Random(request.seed))
            if answer in actions:
                return Reply(actions.index(answer))
            return Reply(fault="illegal", detail=f"chose {answer!r:.80}, which isn't legal")
        except BaseException as error:
            return Reply(fault="crash", detail=f"raised {describe(error)}")


def main() -> None:
    requests, replies = _take_pipes()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the parent to handle.
    threading.Thread(target=_die_with, args=[os.getppid()], daemon=True).start()
    sys.path.insert(0, str(Path.cwd()))
    player, nowhere = _Player(), os.open(os.devnull, os.O_WRONLY)
    try:
        while True:
            request, limit = pickle.load(requests)
            # This timer needs no interpreter lock, so it ends even an orphan that is stuck in C.
            faulthandler.dump_traceback_later(limit + _GRACE, file=nowhere, exit=True)
            reply = player.begin(request) if isinstance(request, Begin) else player.choose(request)
            faulthandler.cancel_dump_traceback_later()
            # An exception's text may hold lone surrogates, which JSON can't.
            detail = reply.detail.encode(errors="replace").decode()
            replies.write(msgspec.json.encode(Reply(reply.index, reply.fault, detail)) + b"\n")
            replies.flush()
    except (EOFError, OSError):
        os._exit(0)  # Without waiting for any thread that the bot started.


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Return private copies of the pipes. The bot reads nothing, and prints to standard error."""
    pipes = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    sys.stdout = sys.stderr
    return pipes


def _die_with(parent: int) -> None:
    while os.getppid() == parent:
        time.sleep(0.5)
    os._exit(0)


if __name__ == "__main__":
    main()
