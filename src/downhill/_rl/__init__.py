"""Private: the learning environments behind `downhill.env`."""
