"""The operator's changes to a club. Each is a value, so that it can be sent to a running server."""

from collections.abc import Sequence

from msgspec import Struct

from downhill.server.admin.expiry import expired
from downhill.server.club import Club
from downhill.server.errors import NotFoundError
from downhill.server.players import codes
from downhill.server.players.erasing import erase
from downhill.server.results.rebuilding import rebuild

Outcome = dict[str, object]


class RemoveTables(Struct, tag=True):
    ids: Sequence[str]

    async def run(self, club: Club) -> Outcome:
        _check_known("table", [id for id in self.ids if not club.store.has(id)])
        for id in self.ids:
            await club.tables.remove(id)
        return {"removed": self.ids}


class ExpireTables(Struct, tag=True):
    days: float
    dry_run: bool

    async def run(self, club: Club) -> Outcome:
        await club.filer.file_all()
        ids = expired(club, self.days)
        for id in [] if self.dry_run else ids:
            await club.tables.remove(id)
        return {"expired": ids, "removed": [] if self.dry_run else ids}


class RemovePlayers(Struct, tag=True):
    ids: Sequence[str]

    async def run(self, club: Club) -> Outcome:
        _check_known("player", [id for id in self.ids if not club.players.player(id)])
        for id in self.ids:
            await erase(club, id)
        return {"removed": self.ids}


class LinkPlayer(Struct, tag=True):
    id: str

    async def run(self, club: Club) -> Outcome:
        _check_known("player", [] if club.players.player(self.id) else [self.id])
        now = club.tables.services.world.now()
        return {"code": await codes.new_link_code(club.store, self.id, now)}


class RebuildRatings(Struct, tag=True):
    async def run(self, club: Club) -> Outcome:
        await club.filer.file_all()
        return {"races": await rebuild(club)}


Task = RemoveTables | ExpireTables | RemovePlayers | LinkPlayer | RebuildRatings


def _check_known(kind: str, missing: Sequence[str]) -> None:
    if missing:
        raise NotFoundError(
            f"There is no {kind} {missing[0][:80]!r}, so nothing changed. "
            f"`downhill {kind}s list` shows their ids."
        )
