"""What one client may use of the server."""

from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network, ip_address
from time import monotonic
from weakref import WeakValueDictionary

from msgspec import Struct

from downhill.server.errors import LimitError

REQUEST_BYTES = 1024 * 1024
"""For all but a record, which has its own limit."""
MESSAGE_BYTES = 16 * 1024
BACKLOG_BYTES = 4 * 1024 * 1024
"""How far a socket's reader may fall behind."""
CHAT_LINES = 200
DAY = 24 * 60 * 60


class Limits(Struct, frozen=True, kw_only=True):
    """The hosting page states these. An allowance is a burst, and a refill for each second.

    One client may be a whole club behind a router: 30 tables, and 150 people with two tabs each.
    """

    requests: tuple[float, float] = 10_000, 1000
    chat: tuple[float, float] = 300, 10
    tables: tuple[float, float] = 1000, 1000 / DAY
    players: tuple[float, float] = 1000, 1000 / DAY
    guesses: tuple[float, float] = 300, 1000 / DAY
    cpu_seconds: tuple[float, float] = 600, 4
    sockets_per_client: int = 1000
    sockets_per_table: int = 100
    sockets: int = 4000
    hello_seconds: float = 10
    bot_seconds: float = 10
    workers: int | None = None
    """Processes for bots, hints and other slow work, at least 2. None is the cores + 2, up to 6."""
    idle_seconds: float = 300
    idle_tables: int = 100
    spare_loopback: bool = True
    """The server's own machine has no per-client limits. Behind a proxy it must have."""


class Allowance:
    """A token bucket.

    >>> lines = Allowance(1, 0, "Hush.")
    >>> lines.take()
    >>> lines.take()
    Traceback (most recent call last):
    downhill.server.errors.LimitError: Hush.
    """

    def __init__(self, burst: float, refill: float, refusal: str) -> None:
        self._burst, self._refill, self._refusal = burst, refill, refusal
        self._used, self._at = 0.0, monotonic()

    @property
    def used(self) -> float:
        return max(self._used - (monotonic() - self._at) * self._refill, 0)

    def take(self, amount: float = 1) -> None:
        if self.used + amount > self._burst:
            raise LimitError(self._refusal)
        self.charge(amount)

    def check(self) -> None:
        """Raise unless there is room for one more, without using it."""
        if self.used + 1 > self._burst:
            raise LimitError(self._refusal)

    def charge(self, amount: float) -> None:
        """Add a cost that was only known afterwards, and so may run into debt."""
        self._used, self._at = self.used + amount, monotonic()


class Client:
    """What one address has used. With no limits, it may use anything."""

    def __init__(self, limits: Limits | None = None) -> None:
        limits = limits or _UNLIMITED
        self.requests = Allowance(*limits.requests, "Too many requests. Wait a moment.")
        self.chat = Allowance(*limits.chat, "That is a lot of chat. Wait a moment.")
        self.tables = Allowance(*limits.tables, "You have opened too many tables today.")
        self.players = Allowance(*limits.players, "Too many players have been made here today.")
        self.guesses = Allowance(*limits.guesses, "Too many wrong guesses. Try again later.")
        self.cpu = Allowance(*limits.cpu_seconds, "You have kept the server busy. Wait a minute.")
        self.most_sockets = limits.sockets_per_client
        self.sockets = 0

    @property
    def is_idle(self) -> bool:
        allowances = self.requests, self.chat, self.tables, self.players, self.guesses, self.cpu
        return not self.sockets and not any(allowance.used for allowance in allowances)


_ANY = float("inf"), 0
_UNLIMITED = Limits(
    requests=_ANY,
    chat=_ANY,
    tables=_ANY,
    players=_ANY,
    guesses=_ANY,
    cpu_seconds=_ANY,
    sockets_per_client=2**31,
)


class Clients:
    def __init__(self, limits: Limits) -> None:
        self.sockets = 0
        self._limits = limits
        self._own = Client()
        self._known: dict[str, Client] = {}

    def at(self, host: str) -> Client:
        with suppress(ValueError):
            address = ip_address(host)
            if isinstance(address, IPv6Address) and address.ipv4_mapped:
                address = address.ipv4_mapped
            if address.is_loopback and self._limits.spare_loopback:
                return self._own
            # In IPv6, one household has a whole /64 to choose from.
            is_v4 = address.version == 4
            host = str(address if is_v4 else IPv6Network((int(address), 64), strict=False))
        if host not in self._known:
            self._known[host] = Client(self._limits)
        return self._known[host]

    def forget_idle(self) -> None:
        """Drop the clients that owe nothing, unless a request or a table may yet charge them."""
        in_use = WeakValueDictionary(self._known)
        self._known = {host: each for host, each in self._known.items() if not each.is_idle}
        self._known.update(in_use)
