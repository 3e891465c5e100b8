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
    """Without `data`, this may read the file called `source`, so that can't be from the network."""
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
