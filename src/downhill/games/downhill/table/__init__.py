"""What people see at the table: scenes, choices with their odds, and commentary."""
