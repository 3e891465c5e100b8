"""What rivals have to do with a plan, in the coach's words."""

from typing import NamedTuple

from downhill.games.downhill.coach.plans import Plan
from downhill.games.downhill.rules.athletes import look_up
from downhill.games.downhill.rules.cards import touched_by
from downhill.games.downhill.rules.drafting import (
    draft_slingshot,
    just_ahead,
    rival_to_draft,
)
from downhill.games.downhill.rules.ruleset import Card
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.solver.hands import rivals_gain
from downhill.games.downhill.solver.rivals import HEX, RIVALRY
from downhill.games.downhill.table.rivalry import shows_rivalry
from downhill.games.downhill.table.wheels import Tow, Tows, Wheels
from downhill.games.downhill.table.wording import hex_count

_UNSURE = 0.35
"""What a tow counts for while its rival has yet to move."""


class _Dealings(NamedTuple):
    slung_by: int | None
    """Whose wheel gives this round's slingshot, by a draft or an Overtake."""
    hits: list[tuple[Card, int]]
    """Each card that acts on a rival, with their seat."""
    tows: Tows


def rider_names(race: Race) -> list[str]:
    """Return what the coach calls each seat. It isn't told the players' names."""
    names = [f"the {look_up(race.rules, athlete).name}" for athlete in race.meet.athletes]
    return [
        f"{name} in seat {seat + 1}" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]


def opening_moves(plan: Plan) -> list[str]:
    """Return what the plan does to rivals before the move, each to follow "you"."""
    names, dealings = rider_names(plan.start), _dealings(plan)
    cards = plan.start.rules.cards
    doings = [
        f"roost {names[seat]}" if cards[id].roost else f"catch {names[seat]} with {cards[id].name}"
        for id, seat in dealings.hits
    ]
    if dealings.slung_by is not None:
        doings.append(f"take the slingshot off {names[dealings.slung_by]}")
    return doings


def closing_moves(plan: Plan) -> list[str]:
    """Return how the plan's move meets rivals and ends among them, each to follow "you"."""
    if not shows_rivalry(plan.start.rules):
        return []
    names = rider_names(plan.start)
    doings = [f"ride into {names[bump.rival]}" for bump in plan.line.bumps]
    if wheel := _dealings(plan).tows.taken:
        doings.append(f"end on {names[wheel.rival]}'s wheel{_doubt(wheel)}")
    return doings


def rival_faults(plan: Plan, best: Plan) -> list[tuple[float, str]]:
    """Return where rivals make the plan worse than the best, each with its weight in seconds."""
    race, rider = plan.start, plan.start.riders[plan.seat]
    if not shows_rivalry(race.rules):
        return [(len(plan.line.bumps) - len(best.line.bumps), "runs into a rival")]
    names, mine, theirs = rider_names(race), _dealings(plan), _dealings(best)
    wheel = HEX * draft_slingshot(race.rules, rider.talents)
    faults = []
    if theirs.slung_by is not None and mine.slung_by is None:
        # This and being held up outweigh the lost ground, of which they are the cause.
        lost = max(best.line.rider.slingshot - plan.line.rider.slingshot, 0)
        faults.append((1.4 * lost, f"passes up the slingshot off {names[theirs.slung_by]}"))
    if theirs.hits and not mine.hits:
        card, target = max(theirs.hits, key=lambda hit: race.riders[hit[1]].slingshot)
        spared = f"spares {names[target]} the {race.rules.cards[card].name}"
        faults.append((max(rivals_gain(race, rider, card), 0.5), spared))
    if (missed := theirs.tows.taken) and not mine.tows.taken:
        faults.append((wheel * _weight(missed), f"misses {names[missed.rival]}'s wheel"))
    for tow in set(mine.tows.given) - set(theirs.tows.given):
        gift = f"gives {names[tow.rival]} a tow{_doubt(tow)}"
        faults.append((RIVALRY * wheel * _weight(tow), gift))
    met = {bump.rival for bump in best.line.bumps}
    for bump in (it for it in plan.line.bumps if it.rival not in met):
        held = f" and is held up {hex_count(bump.held_up)}" * bool(bump.held_up)
        faults.append((1.3 + 1.4 * bump.held_up, f"runs into {names[bump.rival]}{held}"))
    return faults


def _dealings(plan: Plan) -> _Dealings:
    race, line = plan.start, plan.line
    if not shows_rivalry(race.rules):
        return _Dealings(None, [], Tows())
    rider = race.riders[plan.seat]
    cards = line.rider.played[len(rider.played) :]
    ahead = just_ahead(race, rider) if any(race.rules.cards[it].slingshot for it in cards) else []
    if plan.dial and plan.dial.effort == "draft" and (towing := rival_to_draft(race, rider)):
        ahead = [towing]
    hits = [(card, rival.seat) for card in cards for rival in touched_by(race, rider, card)]
    # Before the moves begin, there is no saying where anyone will stop.
    known = race.phase == "move" and line.complete and line.branches
    tows = Wheels(race).at(line.rider) if known else Tows()
    return _Dealings(ahead[0].seat if ahead else None, hits, tows)


def _weight(tow: Tow) -> float:
    return 1.0 if tow.sure else _UNSURE


def _doubt(tow: Tow) -> str:
    return "" if tow.sure else " (if they stay in lane)"
