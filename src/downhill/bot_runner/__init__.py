"""Other people's bots, each in a process of its own.

That lets an endless loop be stopped, and keeps the real game out of a view's reach. It is no
sandbox: an external bot runs with the user's rights.
"""
