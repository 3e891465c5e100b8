"""A run's results as one HTML file that needs no script and no network."""

from downhill.lab.report.page import render

__all__ = ["render"]
