"""A bot that rides as fast as it can still steer, and lets the odds pick its line.

downhill race --riders examples.careful:Careful rookie
"""

import downhill
from downhill.events import Changed, Checked, Mishap, Moved, Retired

WORTH = {"stamina": 0.5, "integrity": 2, "heat": -0.3, "trick_seconds": 0.3}


class Careful:
    def choose(self, view, actions, rng):
        def expected(action):
            outcomes = downhill.odds(view, action)
            return sum(p * worth(view, event) for p, events in outcomes for event in events)

        return max(actions, key=expected)


def worth(view, event):
    match event:
        case Changed(seat=view.seat, stat="velocity", by=by, to=to):
            return abs(to - by - 6) - abs(to - 6)  # Above 6, steering takes a roll.
        case Changed(seat=view.seat, stat=stat, by=by):
            return WORTH.get(stat, 0) * by
        case Moved(seat=view.seat, hex=hex):
            return (view.track.hexes_left[view.me.hex] - view.track.hexes_left[hex]) / 2
        case Mishap(seat=view.seat) | Retired(seat=view.seat) | Checked(failed=True):
            return -5
    return 0
