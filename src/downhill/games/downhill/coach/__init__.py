"""The coach: hints during a race and a review after it, from one seat's view alone."""
