from tests.games.downhill.positions import race


def test_the_rookie_nearly_always_gets_down():
    statuses = [race(seed, ("rookie",)).standings[0].status for seed in range(24)]
    assert statuses.count("finished") >= 22
