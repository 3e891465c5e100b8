"""The club's channels: the chat rooms, mailboxes and the like that Apprise can reach."""

import logging
import re
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from downhill.engine.errors import DownhillError
from downhill.server.notifications.outbox import Recipient, TryLaterError, in_thread

if TYPE_CHECKING:
    from apprise import Apprise

_FULL_WIDTH = {ord(mark): ord(mark) + 0xFEE0 for mark in "@<>[]*_~`|#\\"}


def check_channels(urls: Sequence[str]) -> None:
    """Raise `DownhillError` if Apprise can't use one of the URLs. Nothing is sent."""
    for number, url in enumerate(urls, 1):
        Channel(number, url).open()


class Channel:
    def __init__(self, number: int, url: str) -> None:
        scheme = re.match(r"[a-z0-9]{1,16}://", url)
        self.name = f"Channel {number} ({scheme[0]})" if scheme else f"Channel {number}"
        """All that may be shown of it, since the rest of a URL is often a token."""
        self.recipient = Recipient(self.name, "")
        self._url = url
        self._opened: Apprise | None = None

    def open(self) -> "Apprise":
        """Return what sends to the channel. The first call imports Apprise, which is slow."""
        from apprise import Apprise, AppriseAsset

        # Its log quotes URLs and services' answers.
        logging.getLogger("apprise").propagate = False
        asset = AppriseAsset(
            app_id="Downhill",
            app_desc="Downhill",
            image_url_mask="",
            image_url_logo="",
            async_mode=False,
        )
        with suppress(Exception):
            if service := Apprise.instantiate(self._url, asset):
                return Apprise(service, asset)
        raise DownhillError(
            f"{self.name} isn't a URL that Apprise can use. "
            "One looks like discord://WEBHOOK_ID/WEBHOOK_TOKEN or ntfys://HOST/TOPIC."
        )

    async def send(self, title: str, text: str, url: str) -> None:
        """Post a message, or raise `TryLaterError`."""
        body = f"{without_markup(text)}\n{url}"
        if not await in_thread(self.name, partial(self._post, without_markup(title), body)):
            # Apprise doesn't say whether a fault will pass.
            raise TryLaterError(f"{self.name} refused it, or couldn't be reached.")

    def _post(self, title: str, body: str) -> bool:
        # Kept, since it remembers the service's rate limit.
        self._opened = self._opened or self.open()
        return bool(self._opened.notify(body, title, body_format="text"))


def without_markup(text: str) -> str:
    """Return the text with a look-alike for each mark that could format, link or mention.

    Escaping wouldn't do: Discord and others read Markdown and mentions even in plain text.

    >>> without_markup("@everyone") == "\\N{FULLWIDTH COMMERCIAL AT}everyone"
    True
    """
    return text.translate(_FULL_WIDTH).replace("://", "\N{FULLWIDTH COLON}//")
