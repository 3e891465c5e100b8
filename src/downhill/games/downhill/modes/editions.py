"""The standard rules of each edition."""

from functools import partial

from downhill.formats.standards import Standards
from downhill.games.downhill.rules.ruleset import EDITIONS, Ruleset, standard_rules

STANDARDS: Standards[Ruleset] = Standards({n: partial(standard_rules, n) for n in EDITIONS})
