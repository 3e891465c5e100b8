"""Slow work, done in worker processes so that it never holds up the event loop."""
