"""The first pass, down the course: which speeds a sled can live to have in each box."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache, partial

from downhill.games.toboggan.course.boxes import FINISH
from downhill.games.toboggan.rules.check import Arrival, Grade, Ride, arrival, chances
from downhill.games.toboggan.rules.modifiers import for_speed
from downhill.games.toboggan.rules.routes import speed_after
from downhill.games.toboggan.rules.state import Chase, Sled
from downhill.games.toboggan.rules.turns import speeds
from downhill.games.toboggan.solver.ways import Ways


class Reach:
    def __init__(self, chase: Chase, sled: Sled) -> None:
        course, settings = self.course, self.settings = chase.course, chase.settings
        self.need = settings.dc - sled.bonus
        """What a check with no modifier needs."""
        self.ceiling = max(settings.die + settings.awful_miss - self.need + max(sled.favour, 0), 0)
        """With this penalty or more, every roll is an awful miss."""
        self._ways, self._hopeless_ways = Ways(course, self.ceiling), Ways(course, 0)
        self.arrivals = cache(self._arrivals)
        self.chances = cache(partial(chances, settings))
        self.most: defaultdict[int, dict[int, int]] = defaultdict(dict)
        """For each box and speed, at least the most structure that it can be reached with."""
        self.rides: dict[tuple[int, int], list[tuple[int, Ride]]] = {}
        """For each box and new speed, each ride with its penalty."""
        self.carried = {0, min(sled.carried, self.ceiling)}
        self.most[sled.box][sled.speed] = sled.structure
        later = [box.index for box in course.boxes if box.front > course.front(sled.box)]
        self.order = [sled.box, *sorted(later, key=course.front)]
        for box in self.order:
            if self.most[box]:
                self._leave(box, max(sled.favour, 0) * (box == sled.box))

    def ways(
        self, box: int, left: int, side: str, speed: int
    ) -> Iterator[tuple[int, Ride, tuple[str, ...]]]:
        """Yield each way on with its ride and its penalty, which includes that for its speed."""
        known = self._hopeless_ways if for_speed(speed) >= self.ceiling else self._ways
        kind = self.course.kind
        for (end, jumps, penalty, trees, first), way in known.on_from(box, left, side).items():
            boulder = left > 0 and kind(end) == "boulder"
            ride = Ride(end, speed_after(speed, jumps), trees, first, boulder)
            yield min(penalty + for_speed(ride.speed), self.ceiling), ride, way

    def _leave(self, box: int, favour: int) -> None:
        here, choices = self.most[box], partial(speeds, self.settings)
        here[0] = max(here.values())
        for speed in choices(max(here)):
            structure = max(most for old, most in here.items() if speed in choices(old))
            ways = self.ways(box, speed, "", speed)
            rides = self.rides[box, speed] = list({(cost, ride): None for cost, ride, _ in ways})
            for penalty, ride in rides:
                self._arrive(structure, ride, self.need + penalty - favour)

    def _arrive(self, structure: int, ride: Ride, need: int) -> None:
        """Note where the ride can leave the sled, from its best possible grade down."""
        best = next(grade for grade, chance in enumerate(self.chances(need)) if chance)
        for to, speed, damage, carried, _ in self.arrivals(ride)[best:]:
            if to != FINISH and structure > damage:
                there = self.most[to]
                there[speed] = max(there.get(speed, 0), structure - damage)
                self.carried.add(min(carried, self.ceiling))

    def _arrivals(self, ride: Ride) -> list[Arrival]:
        return [arrival(self.settings, ride, grade) for grade in Grade]
