"""Tables: their seats, their games, and who is told of each change."""
