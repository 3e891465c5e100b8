"""Private: the games."""
