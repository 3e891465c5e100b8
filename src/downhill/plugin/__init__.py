"""Private: what a game may offer besides its rules."""
