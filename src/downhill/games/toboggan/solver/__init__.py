"""The exact best chance of making it, and the way that gives it."""
