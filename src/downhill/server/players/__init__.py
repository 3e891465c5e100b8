"""Who is asking: their secrets, and what they may use."""
