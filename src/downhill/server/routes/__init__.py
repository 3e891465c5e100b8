"""The routes. Those under `/api/v1` are public, and those of `page` are private."""
