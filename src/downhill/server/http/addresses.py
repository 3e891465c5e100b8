"""The addresses at which people reach the server."""

from ipaddress import IPv4Address, ip_address
from urllib.parse import urlsplit

import ifaddr

from downhill.engine.errors import DownhillError


def url(host: str, port: int) -> str:
    """
    >>> url("::1", 8642)
    'http://[::1]:8642/'
    """
    return f"http://[{host}]:{port}/" if ":" in host else f"http://{host}:{port}/"


def shareable(host: str, bound: str, port: int) -> list[str]:
    """Return where others reach a server that was asked for `host` and listens on `bound`."""
    address = ip_address(bound)
    if address.is_unspecified:
        return [url(each, port) for each in _lan_addresses(address.version)]
    return [] if address.is_loopback else [url(host, port)]


def _lan_addresses(version: int) -> list[str]:
    """Return this machine's addresses, with the likeliest to be the Wi-Fi first."""
    found = {
        ip_address(each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    }
    usable = [a for a in found if a.version == version and not (a.is_loopback or a.is_link_local)]
    # Homes mostly use 192.168 or 10; containers and VPNs mostly use 172 or 100.
    ranks = {192: 0, 10: 1}
    usable.sort(key=lambda a: (ranks.get(a.packed[0], 2) if isinstance(a, IPv4Address) else 0, a))
    return list(map(str, usable))


def public_address(text: str) -> str:
    """Return the URL as a browser would write its origin, with a final slash.

    >>> public_address("https://Race.example.org:443")
    'https://race.example.org/'
    """
    try:
        parts = urlsplit(text)
        usual = {"http": 80, "https": 443}[parts.scheme]
        extras = parts.path.strip("/") or parts.query or parts.fragment or "@" in parts.netloc
        if parts.hostname and parts.port != 0 and not extras:
            return f"{parts.scheme}://{parts.netloc.lower().removesuffix(f':{usual}')}/"
    except (KeyError, ValueError):
        pass
    raise DownhillError(f"--public-url must be like https://race.example.org, not {text!r}.")
