"""Pushing to each of a player's devices."""

from collections.abc import Callable
from functools import partial

from downhill.server.errors import ConflictError
from downhill.server.notifications.outbox import Outbox, in_thread
from downhill.server.notifications.push import GoneError, Notice, push
from downhill.server.notifications.subscriptions import Subscription, Subscriptions
from downhill.server.notifications.vapid import Identity, load_identity
from downhill.server.players.limits import DAY
from downhill.server.tables.table import Services

_TEST = Notice("Notifications work", "This is how Downhill will tell you of your turn.", "#/me")


class Pusher:
    def __init__(self, services: Services, outbox: Outbox) -> None:
        self.subscriptions = Subscriptions(services.store)
        self._services, self._outbox = services, outbox
        self._identity: Identity | None = None

    async def identity(self) -> Identity:
        if self._identity is None:
            self._identity = await load_identity(self._services.store, self._services.address)
        return self._identity

    def tell(
        self,
        player: str,
        notice: Notice,
        lifetime: float = DAY,
        still_true: Callable[[], bool] = lambda: True,
    ) -> None:
        """Queue the notice. It is dropped if it outlives its seconds, or stops being true."""
        now = self._services.world.now
        expires = now() + lifetime

        async def send(device: str) -> None:
            # The device may have been signed out, or have a new endpoint, since this was queued.
            subscription = self.subscriptions.of_device(device)
            if subscription and now() < expires and still_true():
                await self._push(subscription, notice, expires - now())

        for each in self.subscriptions.of_player(player):
            self._outbox.add(each.recipient, notice.link, partial(send, each.device))

    async def test(self, device: str) -> None:
        """Push to one device now, or raise an error that says why not."""
        subscription = self.subscriptions.of_device(device)
        if subscription is None:
            raise ConflictError("This device isn't subscribed. Turn notifications off and on.")
        await self._outbox.test(
            subscription.recipient, partial(self._push, subscription, _TEST, 60)
        )

    async def _push(self, subscription: Subscription, notice: Notice, ttl: float) -> None:
        authorization = (await self.identity()).authorization(subscription.endpoint)
        work = partial(push, subscription, notice, authorization, ttl)
        try:
            await in_thread(subscription.recipient.service, work)
        except GoneError:
            await self.subscriptions.remove(subscription)
            raise
