"""The paddock: the break between two legs, with the World Cup's injuries and upgrades."""

from msgspec.structs import replace

from downhill.engine.errors import unknown
from downhill.games.downhill.rules import ledger, series
from downhill.games.downhill.rules.actions import Action, Heal, Ready, Upgrade
from downhill.games.downhill.rules.events import Healed, Injured, Placed, Upgraded
from downhill.games.downhill.rules.state import Race


def close_leg(race: Race) -> None:
    """Enter the leg's results, and unless it was the last, open the paddock."""
    results, is_cup = tuple(ledger.standings(race)), race.meet.mode == "world-cup"
    for place, row in enumerate(results):
        points = series.points_for(race.rules, place, row) if is_cup else None
        race.events.append(Placed(row.seat, place + 1, row.time, points))
    race.meet = replace(race.meet, results=(*race.meet.results, results))
    if len(race.meet.results) < len(race.meet.tracks):
        if is_cup:
            _injure(race)
        last_first = reversed(series.standings(race.meet, race.rules))
        race.phase, race.order = "paddock", tuple(row.seat for row in last_first)


def choices(race: Race, seat: int) -> list[Action]:
    if race.meet.mode == "heats":
        return [Ready()]
    offered: list[Action] = [*map(Upgrade, race.rules.upgrades), Heal()]
    return [choice for choice in offered if not refusal(race, seat, choice)] or [Ready()]


def refusal(race: Race, seat: int, action: Action) -> str | None:
    meet, upgrades = race.meet, race.rules.upgrades
    if meet.mode == "heats":
        return "Between runs, there is nothing to do but get ready."
    if isinstance(action, Heal):
        return None if meet.injuries.get(seat) else "There is no injury to heal."
    if not isinstance(action, Upgrade):
        return "Between stages, take an upgrade or heal."
    if action.name not in upgrades:
        return unknown("upgrade", action.name, upgrades)
    if action.name in meet.upgrades.get(seat, ()):
        return "You have it already."
    return "A rival has taken it in this break." if action.name in meet.taken else None


def choose(race: Race, seat: int, action: Action) -> None:
    meet = race.meet
    if isinstance(action, Upgrade):
        owned = (*meet.upgrades.get(seat, ()), action.name)
        taken = (*meet.taken, action.name)
        race.meet = replace(meet, upgrades=meet.upgrades | {seat: owned}, taken=taken)
        race.events.append(Upgraded(seat, action.name))
    elif isinstance(action, Heal):
        race.meet = replace(meet, injuries=meet.injuries | {seat: 0})
        race.events.append(Healed(seat))
    race.order = tuple(other for other in race.order if other != seat)


def _injure(race: Race) -> None:
    full, injuries = race.rules.dashboard.stamina, dict(race.meet.injuries)
    most = max(full - race.rules.cup.least_stamina, 0)
    for rider in race.riders:
        had = injuries.get(rider.seat, 0)
        if (now := min(had + rider.hard_falls, most)) > had:
            injuries[rider.seat] = now
            race.events.append(Injured(rider.seat, full - now))
    race.meet = replace(race.meet, injuries=injuries)
