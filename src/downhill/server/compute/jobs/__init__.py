"""The functions that workers run.

Their arguments and results are pickled, so they take a game's id and not its plugin. They import
nothing from `server.http`, which spares each worker the web framework.
"""
