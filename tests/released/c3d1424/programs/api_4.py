import downhill
from downhill.toboggan import Arrived, Enter, Roll, Speed

chase = downhill.start("toboggan", track="village-hill", seed=1)
chase.apply(0, Speed(1))
chase.apply(0, Enter(2))
outcomes = downhill.odds(chase.view(0), Roll())
unharmed = [o for o in outcomes if any(isinstance(e, Arrived) and not e.damage for e in o.events)]
assert round(sum(o.probability for o in unharmed), 6) == 0.9
