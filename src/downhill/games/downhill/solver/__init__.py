"""Expected times: a table for the whole mountain, and a search of one round on top of it."""
