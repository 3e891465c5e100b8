"""Drafting, chasing, and the slingshot that both give."""

from typing import Literal

from downhill.games.downhill.rules.events import Roosted, Slung
from downhill.games.downhill.rules.ruleset import Ruleset, Talents, Weather
from downhill.games.downhill.rules.state import Race, Rider


def draft_reach(rules: Ruleset, weather: Weather, talents: Talents) -> int:
    return max(rules.draft.reach + weather.draft_reach + talents.draft_reach, 0)


def draft_slingshot(rules: Ruleset, talents: Talents) -> int:
    return max(rules.draft.slingshot + talents.slingshot, 0)


def rival_to_draft(race: Race, rider: Rider) -> Rider | None:
    """Return the next rider in the lane, if near and fast enough, with neither in a corner."""
    hex, least = race.under(rider), race.rules.draft.velocity
    if hex.corner is not None or not [r for r in race.riders if r.velocity >= least]:
        return None
    for _ in range(draft_reach(race.rules, race.weather, rider.talents)):
        if hex.finish:
            break
        hex = race.track.hexes[hex.steps["ahead"]]
        if hex.corner is not None and race.rules.switches.draft_needs_straight:
            break
        if there := [r for r in race.riders if r.hex == hex.index and r.status == "riding"]:
            rival = max(there, key=lambda other: (other.velocity, -other.start))
            return rival if rival.velocity >= least and hex.corner is None else None
    return None


def draft(race: Race, rider: Rider, rival: Rider) -> None:
    rider.drafting = True
    race.set(rider, "velocity", rival.velocity, "draft")
    sling(race, rider, draft_slingshot(race.rules, rider.talents), "draft", rival)


def chase_slingshot(race: Race, rider: Rider) -> int:
    """Return the slingshot for having wiped out: the hexes to the leader, up to a limit."""
    if not (rider.wipeouts and rider.active):
        return 0
    left = race.track.hexes_left
    front = min(left[it.hex] for it in race.riders if it.status in ("riding", "finished"))
    return min(left[rider.hex] - front, race.rules.draft.chase)


def is_chasing(race: Race, rider: Rider) -> bool:
    return chase_slingshot(race, rider) > 0


def sling(
    race: Race,
    rider: Rider,
    hexes: int,
    cause: Literal["draft", "chase", "cards"],
    rival: Rider | None = None,
) -> None:
    """Give the rider that slingshot, unless they have as long a one."""
    if hexes > rider.slingshot:
        rider.slingshot = hexes
        race.events.append(Slung(rider.seat, hexes, cause, rival.seat if rival else None))


def just_ahead(race: Race, rider: Rider) -> list[Rider]:
    """Return the rivals in this round who are within a draft's plain reach, in any lane."""
    left, near = race.track.hexes_left, race.track.within(rider.hex, race.rules.draft.reach)
    return [r for r in race.riders if r.hex in near and left[r.hex] < left[rider.hex] and r.active]


def just_behind(race: Race, rider: Rider) -> list[Rider]:
    """Return the rivals who have this rider `just_ahead`."""
    track, reach, left = race.track, race.rules.draft.reach, race.track.hexes_left
    behind = [rival for rival in race.riders if left[rider.hex] < left[rival.hex]]
    return [
        rival for rival in behind if rider.hex in track.within(rival.hex, reach) and rival.active
    ]


def roost(race: Race, rider: Rider, amount: int) -> None:
    for rival in just_behind(race, rider):
        race.events.append(Roosted(rival.seat, rider.seat, rival.slingshot))
        rival.slingshot, rival.roosted = 0, max(rival.roosted, amount)
