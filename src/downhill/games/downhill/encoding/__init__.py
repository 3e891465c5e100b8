"""Downhill for learning agents: as numbers, and as text or a picture for watching one."""

from downhill.games.downhill.encoding.encoder import DownhillEncoder

__all__ = ["DownhillEncoder"]
