"""What the page shows of a race."""
