"""The public routes, under `/api/v1`."""
