"""Bots. Each plays from its own team's view."""
