"""The private routes, under `/_api`, which give the page things to show."""
