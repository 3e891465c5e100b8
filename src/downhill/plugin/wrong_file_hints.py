"""Telling someone that their track file is another game's."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from downhill.engine.errors import TrackError
from downhill.formats.files import read_bytes
from downhill.plugin.plugin import AnyPlugin

_MOST_BYTES = 512 * 1024


@contextmanager
def hinting_at_other_games(
    plugins: Iterable[AnyPlugin], plugin: AnyPlugin, source: str | None, data: bytes | None = None
) -> Iterator[None]:
    """Replace a `TrackError` in the block with a hint, if another game can read the file.

    Without `data` this reads the file called `source`, so never pass a name from the network alone.
    """
    try:
        yield
    except TrackError:
        others = (each for each in plugins if each is not plugin)
        if source and (other := _owner(others, source, data)):
            advice = f"Add --game {other.game.id}." if data is None else "Open it on that page."
            raise TrackError(f"{source} is for {other.name}, not {plugin.name}. {advice}") from None
        raise


def _owner(others: Iterable[AnyPlugin], source: str, data: bytes | None) -> AnyPlugin | None:
    for other in others:
        if other.builder is None:
            continue
        with suppress(TrackError):
            content = read_bytes(Path(source), _MOST_BYTES, TrackError) if data is None else data
            other.builder.read(content, source)
            return other
    return None
