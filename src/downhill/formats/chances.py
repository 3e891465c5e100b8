"""Chances, as people read them."""

_NOISE = 1e-9


def percent(chance: float) -> str:
    """Return a chance as the page shows it, never rounded to an impossibility or a certainty.

    >>> [percent(chance) for chance in (0, 0.001, 0.25, 215 / 216, 1)]
    ['0%', '<1%', '25%', '>99%', '100%']
    """
    if _NOISE < chance < 0.01:
        return "<1%"
    if 0.99 < chance < 1 - _NOISE:
        return ">99%"
    return f"{chance:.0%}"
