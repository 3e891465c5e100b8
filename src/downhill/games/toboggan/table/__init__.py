"""What the page shows of a chase."""
