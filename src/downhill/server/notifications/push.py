"""One Web Push: encrypting it (RFC 8291), posting it (RFC 8030) and reading the answer."""

from base64 import urlsafe_b64encode
from collections.abc import Mapping
from contextlib import suppress
from email.utils import parsedate_to_datetime
from hashlib import sha256
from http import HTTPStatus
from time import time

import msgspec
from msgspec import Struct

from downhill.server.notifications.outbox import DeliveryError, TryLaterError
from downhill.server.notifications.subscriptions import Subscription
from downhill.server.players.limits import DAY

# At 4 bytes a character these stay under 3 kB, which Firefox on Android needs.
LONGEST_TITLE = 100
LONGEST_TEXT = 400
SOCKET_SECONDS = 10

_GONE = HTTPStatus.NOT_FOUND, HTTPStatus.GONE
_THROTTLED = HTTPStatus.TOO_MANY_REQUESTS, HTTPStatus.NOT_ACCEPTABLE
"""The second is Microsoft's way of saying the first."""
_DISTRUSTED = HTTPStatus.UNAUTHORIZED, HTTPStatus.FORBIDDEN


class Notice(Struct, frozen=True):
    """What a push holds. On the device, it replaces any other with the same link."""

    title: str
    text: str
    link: str
    """As `#/table/ID`."""


class GoneError(DeliveryError):
    """The subscription has expired, or its browser has ended it."""


def push(subscription: Subscription, notice: Notice, authorization: str, ttl: float = DAY) -> None:
    """Hand the notice to the push service, or raise `DeliveryError`. This blocks.

    `ttl` is how many seconds the service keeps it for a device that is off.
    """
    import requests
    from pywebpush import WebPusher

    _, endpoint, p256dh, auth = subscription
    service = subscription.recipient.service
    if subscription.maker is None:
        raise GoneError("A device's push service isn't one that Downhill uses.")
    info = {"endpoint": endpoint, "keys": {"p256dh": p256dh, "auth": auth}}
    headers = {"Authorization": authorization, **_headers(subscription, notice)}
    with requests.Session() as session:
        session.max_redirects = 0
        try:
            # Microsoft refuses a TTL of 0.
            answer = WebPusher(info, session).send(
                _payload(notice), headers, ttl=max(int(ttl), 1), timeout=SOCKET_SECONDS
            )
        except requests.TooManyRedirects:
            raise DeliveryError(f"{service} redirected the push, which isn't followed.") from None
        except requests.RequestException:
            raise TryLaterError(f"{service} couldn't be reached from the server.") from None
    _check_answer(service, answer.status_code, answer.headers)


def _payload(notice: Notice) -> bytes:
    title, text = notice.title[:LONGEST_TITLE], notice.text[:LONGEST_TEXT]
    return msgspec.json.encode(Notice(title, text, notice.link))


def _headers(subscription: Subscription, notice: Notice) -> dict[str, str]:
    # Any lower, and a phone that is dozing may leave it for later.
    headers = {"Urgency": "high"}
    if subscription.maker == "Microsoft":
        headers["X-WNS-Cache-Policy"] = "cache"
    # A topic replaces a push that still waits at the service. Apple refuses some that are valid.
    if subscription.maker != "Apple":
        # It isn't encrypted, so it mustn't give the table away.
        digest = sha256(f"{subscription.auth} {notice.link}".encode()).digest()
        headers["Topic"] = urlsafe_b64encode(digest[:24]).decode()
    return headers


def _check_answer(service: str, status: int, headers: Mapping[str, str]) -> None:
    if status in _GONE:
        raise GoneError(f"{service} no longer knows the device ({status}).")
    if status in _THROTTLED or status >= HTTPStatus.INTERNAL_SERVER_ERROR:
        wait = seconds_to_wait(headers.get("Retry-After", ""))
        raise TryLaterError(f"{service} is busy ({status}).", wait)
    if status in _DISTRUSTED:
        # A wrong clock causes this for every device at once, so the subscription is kept.
        advice = "Check the server's clock, and its public address."
        raise DeliveryError(f"{service} refused the server's signature ({status}). {advice}")
    if status >= HTTPStatus.MULTIPLE_CHOICES:
        raise DeliveryError(f"{service} refused the push ({status}).")


def seconds_to_wait(retry_after: str) -> float:
    """Return what a Retry-After header asks for, whether in seconds or as a date.

    >>> seconds_to_wait("120"), seconds_to_wait("Fri, 31 Dec 1999 23:59:59 GMT")
    (120.0, 0)
    >>> seconds_to_wait("soon")
    0
    """
    with suppress(ValueError, OverflowError):
        if retry_after.isdecimal():
            return float(retry_after)
        return max(parsedate_to_datetime(retry_after).timestamp() - time(), 0)
    return 0
