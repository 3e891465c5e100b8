"""A finished game's rows, packed into about a tenth of their size."""

import lzma

import msgspec

EntryRow = tuple[float, bool, str]
"""When it was played, whether it began a person's plan, and the entry as JSON."""
Rows = tuple[float, str, list[EntryRow]]
"""When the game began, its opening as JSON, and its entries."""

# A game is far smaller than the usual window, which would cost 100 MB of memory.
_FILTERS = [{"id": lzma.FILTER_LZMA2, "dict_size": 1 << 20}]


def pack(rows: Rows) -> bytes:
    """Return the rows as an `.xz` file of JSON.

    >>> unpack(pack((5.0, "{}", [(6.0, True, "[]")])))
    (5.0, '{}', [(6.0, True, '[]')])
    """
    began, opening, entries = rows
    rounded = [(round(at, 2), bool(click), entry) for at, click, entry in entries]
    return lzma.compress(msgspec.json.encode([began, opening, rounded]), filters=_FILTERS)


def unpack(packed: bytes) -> Rows:
    """Return the rows, or raise `msgspec.DecodeError`."""
    try:
        return msgspec.json.decode(lzma.decompress(packed), type=Rows)
    except (lzma.LZMAError, TypeError):
        raise msgspec.DecodeError("its archive can't be unpacked") from None
