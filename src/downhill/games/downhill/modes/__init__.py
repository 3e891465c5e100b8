"""Arranging a meet before its first roll: its mountains, its ghost and its custom athletes."""
