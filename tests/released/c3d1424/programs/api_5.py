import downhill
from downhill.road import Energy, Ride

race = downhill.start("road", athletes=["sprinter-downhiller-fighter"] * 2, seed=1)
(seat,) = race.deciders
events = race.apply(seat, Ride("rouleur", 6, 0))
assert any(isinstance(event, Energy) and event.by < 0 for event in events)
