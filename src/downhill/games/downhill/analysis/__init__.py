"""What the lab counts in a race of Downhill."""
