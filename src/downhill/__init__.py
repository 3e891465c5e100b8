"""Downhill, a self-hosted table for race board games."""
