"""Drafting: riding in a rival's slipstream."""

from downhill.games.downhill.rules.ruleset import Ruleset, Weather
from downhill.games.downhill.rules.state import Race, Rider


def draft_reach(rules: Ruleset, weather: Weather) -> int:
    return max(rules.draft.reach + weather.draft_reach, 0)


def rival_to_draft(race: Race, rider: Rider) -> Rider | None:
    """Return the next rider in the lane, if near and fast enough, with neither in a corner."""
    hex = race.under(rider)
    if hex.corner is not None:
        return None
    for _ in range(draft_reach(race.rules, race.weather)):
        if hex.finish:
            break
        hex = race.track.hexes[hex.steps["ahead"]]
        if there := [r for r in race.riders if r.hex == hex.index and r.status == "riding"]:
            rival = max(there, key=lambda other: (other.velocity, -other.start))
            fast = rival.velocity >= race.rules.draft.velocity
            return rival if fast and hex.corner is None else None
    return None


def draft(race: Race, rider: Rider, rival: Rider) -> None:
    rider.drafting = True
    race.set(rider, "velocity", rival.velocity, "draft")
