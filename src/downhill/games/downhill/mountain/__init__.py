"""The mountain: its hex grid, sectors, track files and their checker."""
