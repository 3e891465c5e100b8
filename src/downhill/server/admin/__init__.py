"""What the operator does to a club: listing, removing and expiring."""
