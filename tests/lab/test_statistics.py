import numpy as np
import pytest

from downhill.lab.statistics import Moments, Z, beyond_noise, wilson


def moments(*columns):
    found = Moments(1, len(columns))
    found.add(np.stack(np.broadcast_arrays(*columns), axis=1)[:, None, :])
    return found


def test_a_paired_interval_is_that_of_the_differences():
    rng = np.random.default_rng(1)
    before = rng.integers(100, 200, 400)
    after = before + rng.integers(0, 3, 400)
    change = moments(before, 1, after, 1).difference(0)
    assert change.value == pytest.approx((after - before).mean())
    assert change.high - change.value == pytest.approx(Z * (after - before).std(ddof=1) / 20)
    assert change.p < 1e-6


def test_riders_who_always_agree_count_as_one():
    share = moments(np.array([5] * 20 + [0] * 80), 5).ratio(0, share=True)
    assert share[:3] == pytest.approx(wilson(0.2, 100)[:3], abs=0.001)


def test_many_comparisons_of_noise_rarely_raise_an_alarm():
    rng = np.random.default_rng(2)

    def noise():
        return moments(rng.integers(0, 9, 100), 1, rng.integers(0, 9, 100), 1).difference(0).p

    runs = [[noise() for _ in range(30)] for _ in range(60)]
    assert sum(min(run) < 0.05 for run in runs) > 30
    assert sum(any(beyond_noise(run)) for run in runs) < 9
