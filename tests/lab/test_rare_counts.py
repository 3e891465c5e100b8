"""The range of something that hardly ever happens."""

import numpy as np
import pytest

from downhill.lab import findings
from downhill.lab.statistics import Moments
from downhill.plugin.analyst import HEADLINE, Measure


@pytest.mark.parametrize(("races_with_one", "shown"), [(1, "0.00 to 0.05"), (30, "0.37 to 0.63")])
def test_the_range_of_a_count_never_goes_below_none(races_with_one, shown):
    moments = Moments(1, 2)
    moments.add(np.array([[[int(race < races_with_one), 1]] for race in range(60)]))

    found = moments.ratio(0, share=False)

    assert findings.interval(Measure("wipeouts", HEADLINE, "Wipeouts", "count"), found) == shown
