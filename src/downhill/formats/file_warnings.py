"""Warnings about a file that could be read, such as a part of it that was passed over."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from downhill.formats.text import printable

Listener = Callable[[str], object]
_listeners: ContextVar[tuple[Listener, ...]] = ContextVar("listeners", default=())


def warn(message: str) -> None:
    """Pass a warning to each listener that `on_warning` has set."""
    for listener in _listeners.get():
        listener(printable(message))


@contextmanager
def on_warning(listener: Listener) -> Iterator[None]:
    """Call `listener` with each warning that this thread gives inside the block.

    >>> with on_warning(print):
    ...     warn("Line 3 isn't read.")
    Line 3 isn't read.
    """
    token = _listeners.set((*_listeners.get(), listener))
    try:
        yield
    finally:
        _listeners.reset(token)
