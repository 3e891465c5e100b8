"""Turning Ctrl-C, `kill` and a closed terminal into a request to stop."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

# Windows has no SIGHUP, and only Windows has SIGBREAK.
_SIGNALS = [it for it in signal.Signals if it.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


class Stop:
    signal = 0
    """The number of the first signal that came, or 0."""

    def asked(self) -> bool:
        return bool(self.signal)


@contextmanager
def stop_requests() -> Iterator[Stop]:
    """Note stopping signals, so that work can end tidily. A second Ctrl-C interrupts as usual."""
    stop, usual = Stop(), {number: signal.getsignal(number) for number in _SIGNALS}

    def ask(number: int, _: object) -> None:
        stop.signal = stop.signal or number
        signal.signal(signal.SIGINT, usual[signal.SIGINT])

    for number, handler in usual.items():
        # `nohup` ignores SIGHUP so that the work outlives its terminal.
        if number.name != "SIGHUP" or handler != signal.SIG_IGN:
            signal.signal(number, ask)
    try:
        yield stop
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
