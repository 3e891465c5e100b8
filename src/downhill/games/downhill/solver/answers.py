"""Quick estimates of the answers to a question in mid-step."""

from collections.abc import Callable, Sequence

from downhill.games.downhill.mountain.hexes import Hex
from downhill.games.downhill.rules.actions import Action, Contact, Trick
from downhill.games.downhill.rules.brakes import cooled
from downhill.games.downhill.rules.checks import earns_adrenaline, reroll_cost
from downhill.games.downhill.rules.contact import contact_check, held_up
from downhill.games.downhill.rules.crashes import wipeout_costs
from downhill.games.downhill.rules.jumps import left_on_landing, trick_check, trick_prize
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.velocity import band, capped, slope
from downhill.games.downhill.solver.estimator import Estimator, fragility, still_to_ride
from downhill.games.downhill.solver.outcomes import simulate
from downhill.games.downhill.solver.steps import Ranking

_ByAdrenaline = Callable[[int], float]


class Answers:
    def __init__(self, estimator: Estimator, race: Race) -> None:
        self._estimator = estimator
        self._race = race
        self._rider = race.riders[estimator.seat]

    def rank(self, actions: Sequence[Action]) -> Ranking:
        """Return each answer after its seconds. The commonest questions have a formula."""
        race, rider = self._race, self._rider
        assert race.question is not None
        if race.meet.mode != "elimination":
            if race.question.about == "contact":
                return [(self._contact(it), it) for it in actions if isinstance(it, Contact)]
            if race.question.about == "trick":
                landing = race.track.landing(race.under(rider), race.move.air)
                if not (landing.spot or landing.chasm or landing.finish):
                    return [(self._flight(landing, it), it) for it in actions]
        return [(simulate(self._estimator, race, it, asking=True), it) for it in actions]

    def _contact(self, answer: Contact) -> float:
        race, rider, rules = self._race, self._rider, self._race.rules
        left = still_to_ride(race, rider)

        def upright(adrenaline: int, stamina: int = rider.stamina, left: int = left) -> float:
            gauges = rider.heat, stamina, adrenaline, rider.clean
            to_go, spare = self._estimator.to_go, rider.slingshot
            return to_go(rider.hex, rider.velocity, left, rider.gear, gauges, False, spare)

        if answer.pay:
            stamina = rider.stamina - rules.contact.stamina
            return upright(rider.adrenaline, stamina, left - held_up(race, rider))
        reward = rules.adrenaline.per_check * earns_adrenaline(rules, rider)
        odds = contact_check(race, rider).odds
        return self._check(odds, reward, upright, self._fallen(race.under(rider), False))

    def _flight(self, landing: Hex, answer: Action) -> float:
        race, rider, rules = self._race, self._rider, self._race.rules
        name = answer.name if isinstance(answer, Trick) else None
        gain = slope(rules, race.under(rider), landing) + (rules.tricks[name].boost if name else 0)
        velocity = capped(rules, rider.velocity + gain)
        left = left_on_landing(race, trick=bool(name))
        prize = trick_prize(rules, rider.talents, name) if name else 0

        def landed(adrenaline: int) -> float:
            gauges = rider.heat, rider.stamina, adrenaline, rider.clean
            to_go, spare = self._estimator.to_go, rider.slingshot
            return to_go(landing.index, velocity, left, rider.gear, gauges, False, spare) - prize

        if name is None:
            return landed(rider.adrenaline)
        odds = trick_check(race, rider, name).odds
        return self._check(odds, rules.adrenaline.per_trick, landed, self._fallen(landing, True))

    def _check(
        self, odds: float, reward: int, passed: _ByAdrenaline, failed: _ByAdrenaline
    ) -> float:
        """Return the seconds to go before a check, with its re-roll if that is worth having."""
        adrenaline = self._rider.adrenaline
        lost = failed(adrenaline)
        if (spare := adrenaline - reroll_cost(self._race.rules, self._rider.talents)) >= 0:
            lost = min(lost, odds * passed(spare + reward) + (1 - odds) * failed(spare))
        return odds * passed(adrenaline + reward) + (1 - odds) * lost

    def _fallen(self, hex: Hex, catastrophic: bool) -> _ByAdrenaline:
        """Return the seconds to go after a wipeout there, those that it costs included."""
        race, rider, rules = self._race, self._rider, self._race.rules
        stamina, damage = wipeout_costs(rules, band(rules, rider.velocity), catastrophic)
        heat = cooled(rules, race.weather, rider.heat)
        hexes_left = race.track.hexes_left[hex.index]
        cost = rules.ledger.wipeout + self._estimator.injury
        if stamina >= rider.stamina or damage >= rider.integrity:
            return lambda _: cost + self._estimator.table.model.dnf(hexes_left)
        cost += rules.ledger.round + fragility(rider.integrity - damage, hexes_left)
        cost -= self._estimator.chase(hexes_left)
        return lambda adrenaline: (
            cost
            + self._estimator.to_go(
                hex.index, 0, 0, 1, (heat, rider.stamina - stamina, adrenaline, False)
            )
        )
