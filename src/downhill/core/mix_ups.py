"""Telling someone that their track file is another game's."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from downhill.core.errors import TrackError
from downhill.core.files import read_bytes
from downhill.core.title import Title

_MOST_BYTES = 512 * 1024


@contextmanager
def noticing_mix_ups(
    titles: Iterable[Title], title: Title, source: str | None, data: bytes | None = None
) -> Iterator[None]:
    """Without `data`, this may read the file called `source`, so that can't be from the network."""
    try:
        yield
    except TrackError:
        others = (each for each in titles if each is not title)
        if source and (other := _owner(others, source, data)):
            advice = f"Add --game {other.game.id}." if data is None else "Open it on that page."
            raise TrackError(f"{source} is for {other.name}, not {title.name}. {advice}") from None
        raise


def _owner(others: Iterable[Title], source: str, data: bytes | None) -> Title | None:
    for other in others:
        with suppress(TrackError):
            content = read_bytes(Path(source), _MOST_BYTES, TrackError) if data is None else data
            other.builder.read(content, source)
            return other
    return None
