"""A run's results as one HTML file that needs no script and no network."""
