"""A bot for the tests of `join`, which uses all that a local one may."""

import downhill


class Searcher:
    def choose(self, view, actions, rng):
        game = downhill.sample(view, seed=1)
        assert game.view(view.seat) == view
        assert game.actions(view.seat) == actions
        assert abs(sum(it.probability for it in downhill.odds(view, actions[0])) - 1) < 1e-9
        id = (
            "toboggan"
            if hasattr(view, "sleds")
            else "road"
            if hasattr(view, "feed")
            else "downhill"
        )
        return downhill.bot("rookie", id).choose(view, actions, rng)
