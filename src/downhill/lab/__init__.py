"""Private: many races, their statistics and reports. It knows no game."""
