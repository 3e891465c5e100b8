"""What cards, weather, hazards and athletes do, worded from the ruleset so that it stays true."""

from msgspec import Struct

from downhill.games.downhill.mountain.blueprint import HAZARDS, Hazard
from downhill.games.downhill.rules.athletes import Build
from downhill.games.downhill.rules.brakes import cooling, max_brake
from downhill.games.downhill.rules.cards import hand_size
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.crashes import wall_damage
from downhill.games.downhill.rules.drafting import draft_reach, draft_slingshot
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.ruleset import Athlete, Card, Perk, Ruleset, Talents, Weather
from downhill.games.downhill.rules.tokens import sight_range

CALM, PLAIN = Weather("Calm"), Talents()
"""Weather that changes nothing, and a rider with no perks."""


class PerkText(Struct):
    name: str
    text: str
    price: int


class AthleteText(Struct):
    name: str
    perks: list[PerkText]
    """The ride comes last."""


def athlete_text(rules: Ruleset, athlete: Athlete | Build) -> AthleteText:
    parts = *(rules.perks[perk] for perk in athlete.perks), rules.rides[athlete.ride]
    return AthleteText(athlete.name, [_perk_text(rules, part) for part in parts])


def perk_texts(rules: Ruleset, perks: dict[str, Perk]) -> dict[str, PerkText]:
    return {id: _perk_text(rules, perk) for id, perk in perks.items()}


def _perk_text(rules: Ruleset, perk: Perk) -> PerkText:
    return PerkText(perk.name, talents_text(rules, perk.talents), perk.price)


def card_text(rules: Ruleset, card: Card) -> str:
    effect = rules.cards[card]
    numbers = [
        f"{_signed(effect.velocity)} Velocity" * bool(effect.velocity),
        "no Heat" * (effect.velocity < 0),
        f"{_signed(effect.control)} on Control checks this round" * bool(effect.control),
        f"{_signed(effect.trick)} on tricks this round" * bool(effect.trick),
    ]
    special = {
        "line": "Pays one strain in place of Stamina",
        "apex-cut": "The first corner this round counts as Green"
        + ", even by a lane shift" * rules.switches.apex_cut_covers_shift,
        "bunny-hop": "Skip one hazard hex",
        "anchor": "An emergency scrub with no Heat",
        "save": f"A wall hit does no damage, and caps Velocity at {rules.wall.saved_velocity}",
    }
    near = f"within {hex_count(rules.draft.reach)}"
    rivalry = [
        f"with a rival {near} ahead, take a slingshot of {effect.slingshot}"
        * bool(effect.slingshot),
        f"rivals {near} behind lose their slingshot, and take −{effect.roost} on Control checks"
        * bool(effect.roost),
    ]
    return _sentence([special.get(card, ""), *rivalry, *numbers], ", ")


def weather_text(rules: Ruleset, weather: Weather) -> str:
    effects = [
        *_fails_on(rules, weather, PLAIN),
        *(f"pedalling {_signed(n)} in gear {gears}" for n, gears in _by_gear(weather.pedal)),
        f"brake {max(max_brake(rules, weather), 0)} at most" * bool(weather.max_brake),
        f"tokens show at {sight_range(rules, weather)} hexes" * bool(weather.sight),
        f"brakes cool {cooling(rules, weather)}" * bool(weather.cooling),
        f"{_signed(weather.corner_dice)} Control die in corners" * bool(weather.corner_dice),
        f"tricks need {_signed(weather.trick_need)}" * bool(weather.trick_need),
        f"drafts reach {draft_reach(rules, weather, PLAIN)} hexes" * bool(weather.draft_reach),
    ]
    return _sentence(effects, "; ")


def talents_text(rules: Ruleset, talents: Talents) -> str:
    """Return one sentence, with the boldest effect first."""
    doubles = f"{abs(talents.push_doubles_on)} {'more' if talents.push_doubles_on > 0 else 'less'}"
    tricks = f"{abs(talents.trick_bonus)} {'less' if talents.trick_bonus > 0 else 'more'}"
    shifts = "lane shift" if talents.easy_shifts == 1 else f"{talents.easy_shifts} lane shifts"
    effects = [
        "emergency scrubs cost no ground, so you can live at Terminal"
        * talents.scrub_keeps_distance,
        _free_shifts(rules, talents.free_shifts) * bool(talents.free_shifts),
        "every corner counts as Green" * talents.always_apex,
        f"get {talents.recovery} Stamina back after every dial" * bool(talents.recovery),
        *_toughness(rules, talents),
        *(f"pedalling {_signed(n)} in {_gears(gears)}" for n, gears in _by_gear(talents.pedal)),
        f"draft from {hex_count(draft_reach(rules, CALM, talents))} back"
        * bool(talents.draft_reach),
        f"a draft's slingshot is {hex_count(draft_slingshot(rules, talents))}"
        * bool(talents.slingshot),
        f"brakes hold {_signed(talents.tolerance)} Heat" * bool(talents.tolerance),
        f"pushing dice need {doubles} to add 2" * bool(talents.push_doubles_on),
        f"the first {shifts} of a round: one band easier" * bool(talents.easy_shifts),
        *(
            f"+{more} Control die for lane shifts in gear {gears}"
            for more, gears in _by_gear(talents.shift_dice)
        ),
        f"every trick needs {tricks} to land" * bool(talents.trick_bonus),
        f"gears work up to {_signed(talents.gear_reach)} Velocity" * bool(talents.gear_reach),
        f"coasting gives Stamina at up to {talents.coast_up_to} Velocity over the gear's limit"
        * bool(talents.coast_up_to),
        _trick_dice(rules, talents) * bool(talents.trick_dice),
        f"tricks are worth {talents.trick_seconds} s more" * bool(talents.trick_seconds),
        f"coasting gives +{talents.coast_stamina} Stamina at any speed"
        * bool(talents.coast_stamina),
        f"re-rolls cost {reroll_cost(rules, talents)} Adrenaline" * bool(talents.reroll),
        f"start at Velocity {talents.start_velocity}" * bool(talents.start_velocity),
        f"start with {talents.start_adrenaline} Adrenaline" * bool(talents.start_adrenaline),
        f"hold {hand_size(rules, talents)} cards" * bool(talents.cards),
        f"a wall hit costs {wall_damage(rules, talents)} Integrity" * bool(talents.wall_integrity),
    ]
    return _sentence(effects, "; ")


def hazard_text(rules: Ruleset, hazard: Hazard) -> str:
    surface = rules.hazards[hazard]
    failure = {
        "scree": "a slide outward, and no more lane shifts this move",
        "mud": "Velocity 1, and the move ends",
        "ice": "a skid into the wall",
    }.get(hazard, "a wipeout")
    always = [
        f"−{surface.friction} Velocity" * bool(surface.friction),
        "Velocity is locked" * (hazard == "ice"),
    ]
    damage = f", and −{surface.damage} Integrity more" * bool(surface.damage)
    return f"{_sentence(always, ', ') * any(always)} On a failed check: {failure}{damage}.".strip()


def hex_count(hexes: int) -> str:
    """
    >>> hex_count(1), hex_count(3)
    ('1 hex', '3 hexes')
    """
    return f"{hexes} hex{'es' * (hexes != 1)}"


def _toughness(rules: Ruleset, talents: Talents) -> list[str]:
    weathers = rules.weathers.values()
    needs = (hazard_need(rules, it, talents, hazard) for it in weathers for hazard in HAZARDS)
    if talents.ignores_contact and talents.ignores_friction and max(needs) <= 1:
        return ["no hazard or rival can slow you or knock you down"]
    return [
        "never checks for contact" * talents.ignores_contact,
        "mud and scree don't slow you" * talents.ignores_friction,
        *_check_bonuses(rules, talents),
    ]


def _trick_dice(rules: Ruleset, talents: Talents) -> str:
    if (more := talents.trick_dice) >= rules.ramp.most_dice - 1:
        return f"you always roll {rules.ramp.most_dice} trick dice"
    return f"+{more} trick {'die' if more == 1 else 'dice'}"


def _free_shifts(rules: Ruleset, count: int) -> str:
    if count >= rules.speed.top:
        return "lane shifts are free below Terminal"
    which = "lane shift of a round is" if count == 1 else f"{count} lane shifts of a round are"
    return f"your first {which} free below Terminal"


def _gears(gears: str) -> str:
    return "every gear" if gears == "1 and 2 and 3" else f"gear {gears}"


def _fails_on(rules: Ruleset, weather: Weather, talents: Talents) -> list[str]:
    changed = weather.fails_on | talents.fails_on
    needs = {hazard: hazard_need(rules, weather, talents, hazard) for hazard in changed}
    return [f"{hazard} checks {_failing_faces(need - 1)}" for hazard, need in needs.items()]


def _failing_faces(highest: int) -> str:
    """
    >>> _failing_faces(0), _failing_faces(1), _failing_faces(3), _failing_faces(7)
    ('never fail', 'fail on 1', 'fail on 1–3', 'always fail')
    """
    if not 1 <= highest < 6:
        return "never fail" if highest < 1 else "always fail"
    return f"fail on 1–{highest}" if highest > 1 else "fail on 1"


def _check_bonuses(rules: Ruleset, talents: Talents) -> list[str]:
    changes = talents.fails_on
    if len(changes) < 2 or len(set(changes.values())) > 1:
        return _fails_on(rules, CALM, talents)
    *others, last = changes
    which = "all hazard" if len(changes) == len(HAZARDS) else f"{', '.join(others)} and {last}"
    return [f"{_signed(-changes[last])} on {which} checks"]


def _by_gear(changes: tuple[int, int, int]) -> list[tuple[int, str]]:
    """
    >>> _by_gear((0, 1, 1))
    [(1, '2 and 3')]
    """
    return [
        (change, " and ".join(str(gear) for gear, n in enumerate(changes, 1) if n == change))
        for change in sorted(set(changes) - {0})
    ]


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _sentence(parts: list[str], joint: str) -> str:
    text = joint.join(filter(None, parts)) or "no effect"
    return f"{text[0].upper()}{text[1:]}."
