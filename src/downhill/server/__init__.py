"""Private: tables, storage and HTTP. It knows no rule of any game."""
