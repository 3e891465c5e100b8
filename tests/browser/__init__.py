"""A package, so that Playwright and its event loop end with these tests, and before any others."""
