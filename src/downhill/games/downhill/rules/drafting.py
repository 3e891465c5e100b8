"""Drafting: riding in a rival's slipstream."""

from downhill.games.downhill.rules.state import Race, Rider


def rival_to_draft(race: Race, rider: Rider) -> Rider | None:
    """Return the next rider in the lane, if near and fast enough, with neither in a corner."""
    hex = race.under(rider)
    if hex.corner is not None:
        return None
    for _ in range(race.rules.draft.reach + race.weather.draft_reach):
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
