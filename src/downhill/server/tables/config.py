"""A table's config: who sits where, and what they have agreed."""

import secrets
from dataclasses import dataclass
from typing import Annotated, Any, Literal

from msgspec import Struct, field
from msgspec.structs import replace
from pydantic import ConfigDict, Field

from downhill.games import find_plugin
from downhill.server.errors import ForbiddenError, NotFoundError
from downhill.server.players.keys import Keys

Away = Literal["left", "clock", "offline"]
StandInCause = Literal["late", "crash", "illegal", "unknown", "allowance"]
Help = Literal["hint", "undo", "vote"]
_RECEIPTS_KEPT = 64
_REMOVALS_KEPT = 16


def new_epoch() -> str:
    return secrets.token_hex(4)


@dataclass(frozen=True)
class Settings:
    """What a table has agreed that isn't a rule of its game."""

    __pydantic_config__ = ConfigDict(
        extra="forbid",
        use_attribute_docstrings=True,
        json_schema_serialization_defaults_required=True,
    )

    hints: bool = False
    """Whether people may ask the coach."""
    clock: Annotated[int, Field(ge=1, le=30 * 24 * 60 * 60)] | None = None
    """Seconds for each decision, before a bot takes the seat."""
    away: Annotated[int, Field(ge=1, le=60 * 60)] | None = None
    """Seconds that a seat may have no socket, before a bot takes it."""
    take_backs: bool = False
    """Whether people may undo what the rules make final. Such a game is unranked."""
    listed: bool = False
    """Whether the front page shows the lobby to everyone."""


class Seat(Struct, frozen=True, omit_defaults=True):
    name: str
    bot: str | None = None
    pick: Any = None
    key: str | None = None
    """None for a bot, and for a person who has left for good."""
    former_key: str | None = None
    """That of the person who left for good, or who lost the seat by a vote."""
    ready: bool = False
    away: Away | None = None
    """Why a bot is standing in."""
    back: float = 0
    """When they last took the seat or an action back, which gives them a full turn clock."""
    auto_answers: dict[str, str] = field(default_factory=dict, name="standing")
    stand_ins: dict[StandInCause, int] = {}
    """How many of its bot's decisions were made by a weaker one, for each cause."""
    prepared: bool = False
    """Whether it is a character that the host made, for a player to claim."""
    covered: bool = False
    """Whether a bot has ever played for its person."""
    colour: str | None = None
    """The one that its player likes to race in."""

    @property
    def unclaimed(self) -> bool:
        return self.prepared and self.key is None and self.away is None

    def vacated(self) -> "Seat | None":
        """Return what is left in a lobby when its person goes: the host's character, or nothing."""
        if not self.prepared or self.unclaimed:
            return None
        return Seat(self.name, pick=self.pick, prepared=True)


class Practice(Struct, frozen=True):
    """The moment of a finished game at which a table took it up again."""

    frame: int
    """How many entries came from that game."""
    seat: int
    attempt: int
    """Goes into the dice, so that even a server with a seed rolls new ones."""


class Vote(Struct, frozen=True):
    """On whether a seat gets a new key, because its person has lost the old one."""

    old_key: str
    new_key: str
    ayes: Keys = frozenset()


class TableConfig(Struct, frozen=True, kw_only=True):
    game: str
    host: str
    """The key of the host's secret."""
    seats: tuple[Seat | None, ...]
    options: dict[str, Any] = {}
    usual_edition: int = 1
    """The edition that is played if the options name none: the newest when they were set."""
    settings: Settings = Settings()
    terms: int = 0
    local: bool = False
    imported: bool = False
    practice: Practice | None = None
    assisted: bool = False
    """A person has had a hint, or a bot has played for one."""
    helps: tuple[Help, ...] | None = None
    """What keeps the game unrated. None if it didn't start here, or is too old to say."""
    competition: str | None = None
    """The id of the one that drew this table."""
    title: str | None = None
    """What it is called in a list, once it has started or a competition has drawn it."""
    vote: Vote | None = None
    epoch: str = field(default_factory=new_epoch)
    """Changes when history is rewritten, so that pages know to load all of it again."""
    rematch: str | None = None
    finishing: bool = False
    """Bots may play on although every person is away."""
    removed: tuple[str, ...] = ()
    """The keys of the last people whom the host removed from the lobby."""
    receipts: dict[str, int | None] = {}
    """The last requests that were carried out, each with the seat that it took, if any."""

    @property
    def taken(self) -> list[Seat]:
        return [seat for seat in self.seats if seat]

    @property
    def people(self) -> list[Seat]:
        return [seat for seat in self.taken if not seat.bot]

    @property
    def deserted(self) -> bool:
        """Whether every person is away, and nobody has asked the bots to finish."""
        return bool(self.people) and all(seat.away for seat in self.people) and not self.finishing

    @property
    def open_vote(self) -> Vote | None:
        """The vote, unless its seat has since been moved or left."""
        return self.vote if self.vote and self.held(frozenset([self.vote.old_key])) else None

    def voters(self, vote: Vote) -> Keys:
        """Return the other people's keys: those present if any are, or with none, the host's."""
        others = {seat.key: seat for seat in self.people if seat.key and seat.key != vote.old_key}
        present = [key for key, seat in others.items() if not seat.away]
        return frozenset(present or others or [self.host])

    def ayes_needed(self, vote: Vote) -> int:
        return len(self.voters(vote)) // 2 + 1

    def playing(self, edition: int) -> "TableConfig":
        """Return the config with options that give that edition, now and after any upgrade."""
        newest, options = find_plugin(self.game).edition(), self.options
        if edition != newest or "edition" in options:
            options = options | {"edition": edition}
        return replace(self, options=options, usual_edition=newest)

    def upgraded(self) -> "TableConfig":
        """Return a stored config, with its edition named if a newer one has come out since."""
        return self.playing(self.options.get("edition") or self.usual_edition)

    def seat(self, number: int) -> Seat:
        if 0 <= number < len(self.seats) and (seat := self.seats[number]):
            return seat
        raise NotFoundError(f"Nobody sits in seat {number}.")

    def with_seat(self, number: int, seat: Seat | None) -> "TableConfig":
        return replace(self, seats=(*self.seats[:number], seat, *self.seats[number + 1 :]))

    def amend(self, number: int, **changes: object) -> "TableConfig":
        return self.with_seat(number, replace(self.seat(number), **changes))

    def without(self, number: int, keys: Keys) -> "TableConfig":
        """Return the config with the seat vacated, noting a person who didn't choose to go."""
        seat = self.seat(number)
        key, config = seat.key, self.with_seat(number, seat.vacated())
        if key is None or key in keys:
            return config
        return replace(config, removed=(*self.removed, key)[-_REMOVALS_KEPT:])

    def helped(self, how: Help) -> "TableConfig":
        if self.helps is None or how in self.helps:
            return self
        return replace(self, helps=(*self.helps, how))

    def with_receipt(self, receipt: str | None, seat: int | None = None) -> "TableConfig":
        if receipt is None:
            return self
        receipts = [*self.receipts.items(), (receipt, seat)]
        return replace(self, receipts=dict(receipts[-_RECEIPTS_KEPT:]))

    def was_removed(self, keys: Keys) -> bool:
        return not keys.isdisjoint(self.removed) and not self.held(keys)

    def is_member(self, keys: Keys) -> bool:
        return self.host in keys or bool(self.held(keys))

    def held(self, keys: Keys) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat and seat.key in keys]

    def check_seat(self, keys: Keys, number: int) -> None:
        if self.seat(number).key not in keys:
            raise ForbiddenError(f"Seat {number} isn't yours.")

    def check_host(self, keys: Keys) -> None:
        if self.host not in keys:
            raise ForbiddenError("Only the host can do that.")

    def check_member(self, keys: Keys) -> None:
        if not self.is_member(keys):
            raise ForbiddenError("Only the host or a player can do that.")
