"""Road Race: team cycling, with a peloton, cobbles and weather."""
