"""Finished games: their results, ratings and what players learn from them."""
