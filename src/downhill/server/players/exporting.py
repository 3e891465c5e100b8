"""All that the server holds of a player, as one zip file."""

from collections.abc import AsyncIterator
from contextlib import suppress
from functools import partial
from io import BytesIO, RawIOBase
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile

import msgspec

from downhill.server.club import Club
from downhill.server.compute.jobs.tables import record_text
from downhill.server.errors import DamagedError, NotFoundError
from downhill.server.players import belongings
from downhill.server.players.directory import Player
from downhill.server.players.limits import Client
from downhill.server.players.tables import tables_of
from downhill.server.results import history


class _Pipe(RawIOBase):
    """A file that can't be sought in, so `ZipFile` never goes back to what has been sent."""

    def __init__(self) -> None:
        self.unsent = BytesIO()

    def write(self, data: Any) -> int:
        return self.unsent.write(data)

    def take(self) -> bytes:
        data, self.unsent = self.unsent.getvalue(), BytesIO()
        return data


async def export(club: Club, player: Player, client: Client) -> AsyncIterator[bytes]:
    """Yield the file piece by piece: `player.json`, and then the record of each finished race."""
    pipe, phases = _Pipe(), {id: phase for id, _, phase, _ in tables_of(club.store, player.id)}
    facts = _facts(club, player) | {"tables": phases}
    with ZipFile(pipe, "w", ZIP_DEFLATED) as file:
        file.writestr("player.json", msgspec.json.format(msgspec.json.encode(facts)))
        for id in (id for id, phase in phases.items() if phase == "over"):
            yield pipe.take()
            with suppress(DamagedError, NotFoundError):
                work = partial(record_text, club.store.read(id))
                if text := await club.tables.services.workers.run(work, "long", client):
                    file.writestr(f"records/{id}.json", text)
    yield pipe.take()


def _facts(club: Club, player: Player) -> dict[str, object]:
    def rows(columns: str, table: str) -> list[dict[str, object]]:
        found = club.store.rows(f"SELECT {columns} FROM {table} WHERE player_id = ?", player.id)
        return [dict(zip(columns.split(", "), row, strict=True)) for row in found]

    kept = belongings.all_but(club.store, player.id)
    return {
        "player": player._asdict(),
        "devices": rows("label, created, seen", "devices"),
        "belongings": [{"kind": it.kind, "value": msgspec.Raw(it.value)} for it in kept],
        "record": history.export(club.store, player.id),
        "leaderboards": rows("table_id, name, pick, time, tiebreak, at", "scores"),
        "competitions": club.competitions.export(player.id),
        "chat": [
            it | {"line": msgspec.Raw(str(it["line"]))} for it in rows("table_id, line", "chat")
        ],
    }
