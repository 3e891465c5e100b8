"""Bots. Each plays from its own seat's view."""
