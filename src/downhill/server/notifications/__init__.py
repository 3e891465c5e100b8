"""Telling players and the club what has happened, with no page open."""
