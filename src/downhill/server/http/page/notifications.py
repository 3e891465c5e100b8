"""This device's pushes: turning them on and off, and trying one."""

from typing import Annotated

from fastapi import Response
from msgspec import Struct
from pydantic import StringConstraints

from downhill.server.http.bodies import Body
from downhill.server.http.common import ThisCaller, new_router, reply
from downhill.server.notifications.subscriptions import Subscription

router = new_router()
Key = Annotated[str, StringConstraints(max_length=100, pattern=r"^[A-Za-z0-9_-]+={0,2}$")]


class NewSubscription(Body):
    endpoint: Annotated[str, StringConstraints(max_length=2048)]
    p256dh: Key
    auth: Key


class PushStatus(Struct):
    key: str
    """The server's public one, which a browser subscribes with."""
    endpoint: str | None
    """Where this device's pushes go, if anywhere."""


@router.get("/push")
async def read_status(caller: ThisCaller) -> Response:
    pusher = caller.club.notifier.pusher
    subscription = pusher.subscriptions.of_device(caller.signed_in.id)
    key = (await pusher.identity()).public_key
    return reply(PushStatus(key, subscription.endpoint if subscription else None))


@router.put("/push", status_code=204)
async def subscribe(new: NewSubscription, caller: ThisCaller) -> None:
    subscription = Subscription(caller.signed_in.id, new.endpoint, new.p256dh, new.auth)
    await caller.club.notifier.pusher.subscriptions.add(subscription)


@router.delete("/push", status_code=204)
async def unsubscribe(caller: ThisCaller) -> None:
    subscriptions = caller.club.notifier.pusher.subscriptions
    if subscription := subscriptions.of_device(caller.signed_in.id):
        await subscriptions.remove(subscription)


@router.post("/push/test", status_code=204)
async def send_test(caller: ThisCaller) -> None:
    """Answer once the push service has taken a push for this device, or say why it hasn't."""
    await caller.club.notifier.pusher.test(caller.signed_in.id)
