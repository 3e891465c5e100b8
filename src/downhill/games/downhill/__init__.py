"""Private: the mountain race."""
