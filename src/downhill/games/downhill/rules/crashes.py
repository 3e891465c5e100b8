"""Damage, wall hits, wipeouts and retiring."""

from downhill.engine.chance import Chance
from downhill.games.downhill.rules.cards import play_at
from downhill.games.downhill.rules.events import Cause, Mishap, Retired
from downhill.games.downhill.rules.position import end_move, enter
from downhill.games.downhill.rules.ruleset import Ruleset, Talents
from downhill.games.downhill.rules.state import Question, Race, Rider
from downhill.games.downhill.rules.velocity import Band, band

THIS_ROUND_AND_NEXT = 2


def hurt(race: Race, rider: Rider, stamina: int, integrity: int, cause: Cause) -> None:
    race.set(rider, "stamina", max(rider.stamina - stamina, 0), cause)
    race.set(rider, "integrity", max(rider.integrity - integrity, 0), cause)
    if integrity:
        rider.clean = False
    if rider.status == "riding" and not (rider.stamina and rider.integrity):
        retire(race, rider, Retired(rider.seat, "integrity" if rider.stamina else "stamina"))


def retire(race: Race, rider: Rider, why: Retired) -> None:
    rider.status = "dnf"
    rider.last_round = race.round
    race.events.append(why)
    end_move(race, rider)


def wipeout_costs(rules: Ruleset, impact: Band, catastrophic: bool = False) -> tuple[int, int]:
    """Return the Stamina and the Integrity that a wipeout in that band takes."""
    extra = rules.wipeout.catastrophic * catastrophic
    return rules.wipeout.stamina[impact] + extra, rules.wipeout.integrity[impact] + extra


def wipe_out(race: Race, rider: Rider, cause: Cause, *, catastrophic: bool = False) -> None:
    impact = band(race.rules, rider.velocity)
    kind: Cause = "crash" if catastrophic else "wipeout"
    race.events.append(Mishap(rider.seat, "crash" if catastrophic else "wipeout", cause))
    rider.wipeouts += 1
    rider.hard_falls += impact >= Band.HIGH
    rider.clean = False
    rider.down = THIS_ROUND_AND_NEXT
    race.set(rider, "velocity", 0, kind)
    race.set(rider, "gear", 1, kind)
    end_move(race, rider)
    hurt(race, rider, *wipeout_costs(race.rules, impact, catastrophic), kind)


def crash(race: Race, rider: Rider, cause: Cause, chance: Chance) -> None:
    """Wipe out catastrophically. From a chasm, the rider gets up on the far side."""
    wipe_out(race, rider, cause, catastrophic=True)
    if (hex := race.under(rider)).chasm:
        enter(race, rider, race.track.far_side(hex), "climb", chance)


def hit_wall(race: Race, rider: Rider, cause: Cause) -> None:
    race.events.append(Mishap(rider.seat, "wall-hit", cause))
    rider.wall_hits += 1
    end_move(race, rider)
    # Anyone with cards is asked, or the pause would tell the table who holds a Save.
    if race.hands[rider.seat]:
        race.question = Question("save", rider.seat)
    else:
        pay_for_wall_hit(race, rider)


def wall_velocity(rules: Ruleset, velocity: int, *, saved: bool = False) -> int:
    """Return the Velocity after hitting the wall, with a Save or without."""
    return min(velocity, rules.wall.saved_velocity if saved else rules.wall.velocity)


def pay_for_wall_hit(race: Race, rider: Rider) -> None:
    race.set(rider, "velocity", wall_velocity(race.rules, rider.velocity), "wall-hit")
    race.set(rider, "gear", 1, "wall-hit")
    hurt(race, rider, race.rules.wall.stamina, wall_damage(race.rules, rider.talents), "wall-hit")


def wall_damage(rules: Ruleset, talents: Talents) -> int:
    return max(rules.wall.integrity + talents.wall_integrity, 0)


def play_save(race: Race, rider: Rider) -> None:
    play_at(race, rider, "wall")
    race.set(rider, "velocity", wall_velocity(race.rules, rider.velocity, saved=True), "save")
