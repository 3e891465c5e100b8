"""Private: the game protocol, chance, odds, matches and records. It knows no game, and no I/O."""
