import downhill
from downhill.actions import Dial
from downhill.events import Mishap

view = downhill.start(seed=1).view(0)
outcomes = downhill.odds(view, Dial(2, "push", 2))
jam = sum(o.probability for o in outcomes if any(isinstance(e, Mishap) for e in o.events))
assert round(jam, 6) == round(1 / 36, 6)
