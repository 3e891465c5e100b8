"""Private: a kit as a PDF. It knows no game."""
