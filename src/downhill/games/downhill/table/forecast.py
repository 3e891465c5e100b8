"""Where a speed would carry a rider who holds their lane, for choosing a dial or cards."""

from collections import defaultdict
from collections.abc import Iterator

from msgspec import Struct

from downhill.engine.odds import pass_chance
from downhill.games.downhill.rules.actions import Dial, Step
from downhill.games.downhill.rules.dials import legal_dials
from downhill.games.downhill.rules.drafting import draft_slingshot, rival_to_draft
from downhill.games.downhill.rules.events import Mishap, Moved, TurnedUp
from downhill.games.downhill.rules.lookahead import after, moving, with_luck
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import WALL, step_dice, step_need, strain_of, turn
from downhill.games.downhill.rules.velocity import band
from downhill.games.downhill.table.rivalry import shows_rivalry, unopposed

_CORNER_HORIZON = 16


class CornerAhead(Struct, frozen=True):
    hex: int
    hairpin: bool
    bend: bool
    """It is only a bend in the lane, which counts as a corner at Terminal."""
    this_move: bool
    """If not, it is met later at this speed unless the next dial changes it."""
    optional: bool
    """It lies in the slingshot's hexes, so the move may stop short of it."""
    velocity: int
    band: str
    strain: str
    """`free`, `pay`, `roll` or `wall`, in the rider's present lane."""
    stamina: int
    """What `pay` costs."""
    control: float
    """The chance of passing a Control check there."""
    sure: bool
    """If not, a face-down token on the way may leave another Velocity than this, the fastest."""


class Forecast(Struct, frozen=True):
    velocity: int
    band: str
    path: tuple[int, ...]
    corners: tuple[CornerAhead, ...]
    """Those in this move, or else the next one."""
    sure: bool
    """If not, a face-down token may make the path shorter."""
    slingshot: int = 0
    spare: int = 0
    """How many of the path's last hexes are the slingshot's, and so optional."""


class DraftRange(Struct, frozen=True):
    """The least and the most that a draft can give, over every dial that rivals may have set."""

    rival: int
    velocity: tuple[int, int]
    stamina: tuple[int, int]
    """Behind a rival who wipes out, the rider coasts."""
    slingshot: int


class DialOdds(Struct, frozen=True):
    velocities: tuple[tuple[int, float], ...]
    mishaps: dict[str, float]
    likeliest: Race


def dial_odds(race: Race, seat: int, dial: Dial) -> DialOdds:
    velocities: dict[int, float] = defaultdict(float)
    mishaps: dict[str, float] = defaultdict(float)
    example: dict[int, Race] = {}
    for p, outcome in after(race, seat, dial):
        velocity = outcome.riders[seat].velocity
        velocities[velocity] += p
        example.setdefault(velocity, outcome)
        for event in outcome.events:
            if isinstance(event, Mishap):
                mishaps[event.kind] += p
    likeliest = max(velocities, key=lambda velocity: (round(velocities[velocity], 9), velocity))
    return DialOdds(tuple(sorted(velocities.items())), dict(mishaps), example[likeliest])


def draft_range(race: Race, seat: int, dial: Dial) -> DraftRange:
    """Return what a legal draft can lead to. Only the rivals' public dashboards count."""
    rider = race.riders[seat]
    rival = rival_to_draft(race, rider)
    assert rival is not None
    trials = _with_every_dial(race, rival.seat)
    ends = [end.riders[seat] for trial in trials for _, end in after(trial, seat, dial)]
    velocities = [end.velocity for end in ends]
    rests = [end.stamina - rider.stamina for end in ends]
    spans = (min(velocities), max(velocities)), (min(rests), max(rests))
    slingshot = max(draft_slingshot(race.rules, rider.talents), rider.slingshot)
    return DraftRange(rival.seat, *spans, slingshot)


def _with_every_dial(race: Race, seat: int) -> Iterator[Race]:
    """Yield the race with each dial that a rider may set, and those of whoever that one drafts."""
    rider = race.riders[seat]
    for dial in legal_dials(race, rider):
        if dial.effort in ("brake", "coast", "draft") and dial.gear != rider.gear:
            continue  # The gear makes no difference to the Velocity that these leave.
        trial = race.copy()
        trial.dials[seat] = dial
        if dial.effort == "draft" and (ahead := rival_to_draft(race, rider)):
            yield from _with_every_dial(trial, ahead.seat)
        else:
            yield trial


def forecast(race: Race, seat: int) -> Forecast:
    """Follow the arrows from here, passing every check, over whichever tokens slow it least."""
    velocity, rivalry = race.riders[seat].velocity, shows_rivalry(race.rules)
    slingshot = race.riders[seat].slingshot * rivalry
    # Rivals may be gone by then, so they don't shorten the path.
    race = moving(unopposed(race, seat) if rivalry else race, seat)
    spare = 0
    path: list[int] = []
    corners: list[CornerAhead] = []
    sure = path_is_sure = True
    for _ in range(max(_CORNER_HORIZON, race.move.left)):
        this_move, optional = race.move.left > 0, 0 < race.move.left <= slingshot
        rider = race.riders[seat]
        if not rider.active or (not this_move and (corners or not velocity)):
            break
        if corner := _corner_ahead(race, seat, optional, sure):
            corners.append(corner)
        ends = _passes_ahead(race, seat)
        race = max(ends, key=lambda end: end.riders[seat].velocity)
        # Ice can hold back the next slope, so even tokens that slow alike leave a doubt.
        sure = sure and len(ends) == 1
        if this_move:
            path_is_sure = sure
            moves = (e for e in race.events if isinstance(e, Moved))
            entered = [move.hex for move in moves if move.how in ("step", "flight")]
            path += entered
            spare += len(entered) * optional
    return Forecast(
        velocity=velocity,
        band=band(race.rules, velocity).name.lower(),
        path=tuple(path),
        corners=tuple(corners),
        sure=path_is_sure,
        slingshot=slingshot,
        spare=spare,
    )


def _passes_ahead(race: Race, seat: int) -> list[Race]:
    """Return a lucky step ahead, once for each thing that a token on the way may be."""
    lucky = with_luck(race, seat, Step("ahead"))
    if not _turned_up(lucky):
        return [lucky]
    by_token: dict[TurnedUp | None, Race] = {}
    for _, end in after(race, seat, Step("ahead")):
        by_token.setdefault(_turned_up(end), end)
    return list(by_token.values())


def _turned_up(race: Race) -> TurnedUp | None:
    """Return the first hazard that the last action turned up."""
    turned = (event for event in race.events if isinstance(event, TurnedUp))
    return next((event for event in turned if event.token != "ramp"), None)


def _corner_ahead(race: Race, seat: int, optional: bool, sure: bool) -> CornerAhead | None:
    rider = race.riders[seat]
    origin = race.under(rider)
    target = race.track.hexes[origin.steps["ahead"]]
    corner, strain = turn(race.track, origin, target), strain_of(race, rider, "ahead")
    if corner is None and strain is not WALL:
        return None
    need = step_need(race, rider, "ahead")
    return CornerAhead(
        hex=target.index,
        hairpin=corner is not None and corner.hairpin,
        bend=corner is None,
        this_move=race.move.left > 0,
        optional=optional,
        velocity=rider.velocity,
        band=band(race.rules, rider.velocity).name.lower(),
        strain=strain.name.lower(),
        stamina=race.rules.steering.strain_stamina,
        control=pass_chance(step_dice(race, rider, "ahead", target), need),
        sure=sure,
    )
