"""Telling of bots' faults, on standard error."""

import sys
from collections.abc import Sequence

from downhill.bot_runner.roster import Fault
from downhill.formats.text import printable


def report_fault(fault: Fault, who: str) -> None:
    warn(f"{who} {fault.detail.rstrip('.')}. It plays a random action.")


def report_fault_counts(faults: Sequence[Fault], who: str) -> None:
    if faults:
        warn(f"Faults of {who}: {', '.join(f'{it.count} {it.kind}' for it in faults)}.")


def warn(message: str) -> None:
    print(printable(message), file=sys.stderr)
