"""Random house rules, for Hypothesis."""

from contextlib import suppress

from hypothesis import strategies as st
from msgspec import inspect

from downhill.engine.errors import SetupError
from downhill.formats.tunables import tunables, tuned


@st.composite
def house_rules(draw, standard, *sections):
    """Draw rules in which some numbers of those sections (or of all) are up to 3 off standard."""
    numbers = {
        key: each
        for key, each in tunables(standard).items()
        if isinstance(each.kind, inspect.IntType) and key.startswith(sections or "")
    }
    rules = standard
    for key in draw(st.lists(st.sampled_from(list(numbers)), max_size=16)):
        with suppress(SetupError):  # Out of its range, or at odds with another.
            rules = tuned(rules, {key: numbers[key].value + draw(st.integers(-3, 3))})
    return rules
