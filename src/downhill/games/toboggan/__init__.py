"""Toboggan: a sled chase for d20 tables."""
