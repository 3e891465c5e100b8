"""Building a mountain by hand: what each brush does, and how the work is shown."""
