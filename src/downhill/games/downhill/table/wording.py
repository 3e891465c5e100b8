"""What cards, weather, hazards and athletes do, worded from the ruleset so that it stays true."""

from collections.abc import Iterable, Sequence

from msgspec import Struct
from msgspec.structs import asdict

from downhill.games.downhill.mountain.blueprint import HAZARDS, Hazard, Token
from downhill.games.downhill.rules.athletes import Build
from downhill.games.downhill.rules.brakes import cooling, max_brake
from downhill.games.downhill.rules.cards import hand_size
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.crashes import wall_damage
from downhill.games.downhill.rules.drafting import draft_reach, draft_slingshot
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.jumps import trick_prize
from downhill.games.downhill.rules.ruleset import (
    Athlete,
    Card,
    OnRivals,
    Perk,
    Ruleset,
    Talents,
    Weather,
)
from downhill.games.downhill.rules.tokens import sight_range
from downhill.games.downhill.rules.vocabulary import Failure, Moment

CALM, PLAIN = Weather("Calm"), Talents()
"""Weather that changes nothing, and a rider with no perks."""
MOMENTS: dict[Moment, str] = {
    "before-move": "before the move",
    "strain": "on a step",
    "hazard": "on a step",
    "scrub": "before a step",
    "wall": "at a wall hit",
}
"""When a card is played, to follow "Play it"."""
_FAILURES: dict[Failure, str] = {
    "wipeout": "a wipeout",
    "skid": "a skid into the wall",
    "slide": "a slide outward, and no more lane shifts this move",
    "bog": "Velocity 1, and the move ends",
    "stumble": "a stumble",
}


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


def entry_text(rules: Ruleset, table: str, id: str) -> str:
    """Return what an entry does, given the key of its table, such as `cards`.

    >>> from downhill.games.downhill.rules.ruleset import standard_rules
    >>> entry_text(standard_rules(1), "cards", "tuck")
    '+1 Velocity.'
    """
    entry = getattr(rules, table)[id]
    match table:
        case "cards":
            return card_text(rules, id)
        case "weathers":
            return weather_text(rules, entry)
        case "hazards":
            checks = f"Checks with the {entry.die} die {_failing_faces(entry.fails_on)}."
            return f"{checks} {hazard_text(rules, id)} {spots_text(rules, id)}".strip()
        case "tricks":
            boost = f", and gives +{entry.boost} Velocity" * bool(entry.boost)
            seconds = trick_prize(rules, PLAIN, id)
            return f"Needs {entry.need}+, and saves {seconds} s{boost}."
        case "athletes":
            return " ".join(f"{it.name}: {it.text}" for it in athlete_text(rules, entry).perks)
    return talents_text(rules, entry.talents)


def card_text(rules: Ruleset, card: Card) -> str:
    effect = rules.cards[card]
    spared = {
        "strain": "Pays one strain in place of Stamina",
        "hazard": "Skip one hazard hex",
        "scrub": "An emergency scrub with no Heat",
        "wall": f"A wall hit does no damage, and caps Velocity at {rules.wall.saved_velocity}",
    }
    early, near = effect.when == "before-move", f"within {hex_count(rules.draft.reach)}"
    by_shift = ", even by a lane shift" * rules.switches.apex_cut_covers_shift
    own = [
        spared.get(effect.when, ""),
        f"the first corner this round counts as Green{by_shift}" * effect.apex,
        f"{_signed(effect.velocity)} Velocity" * bool(early and effect.velocity),
        "no Heat" * (early and effect.velocity < 0 and not effect.heat),
        f"{_signed(effect.control)} on Control checks this round" * bool(effect.control),
        f"{_signed(effect.trick)} on tricks this round" * bool(effect.trick),
        *(f"{_signed(change)} {gauge.title()}" for gauge, change in effect.gauges.items()),
    ]
    rivalry = [
        f"with a rival {near} ahead, take a slingshot of {effect.slingshot}"
        * bool(effect.slingshot),
        f"rivals {near} behind lose their slingshot, and take −{effect.roost} on Control checks"
        * bool(effect.roost),
        f"rivals {near} ahead take {_changes(effect.ahead)}" * bool(effect.ahead),
        f"rivals {near} behind take {_changes(effect.behind)}" * bool(effect.behind),
    ]
    return _sentence([", ".join(filter(None, own)), *rivalry * early], "; ")


def changes_text(changes: Iterable[tuple[str, int]]) -> str:
    """
    >>> changes_text([("stamina", -1), ("velocity", 0), ("heat", 2)])
    '−1 Stamina and +2 Heat'
    """
    return joined([f"{_signed(by)} {stat.title()}" for stat, by in changes if by])


def _changes(effect: OnRivals) -> str:
    return changes_text(asdict(effect).items())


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
    shifts = "lane shift" if talents.easy_shifts == 1 else f"{talents.easy_shifts} lane shifts"
    effects = [
        "scrub without losing ground" * talents.scrub_keeps_distance,
        _free_shifts(rules, talents.free_shifts) * bool(talents.free_shifts),
        "take every corner as if on Green" * talents.always_apex,
        f"get {talents.recovery} Stamina back every round" * bool(talents.recovery),
        *_toughness(rules, talents),
        *(
            f"pedal {_by(n, 'faster', 'slower')} in {_gears(gears)}"
            for n, gears in _by_gear(talents.pedal)
        ),
        f"draft from {hex_count(draft_reach(rules, CALM, talents))} back"
        * bool(talents.draft_reach),
        f"slingshot {hex_count(draft_slingshot(rules, talents))} out of a draft"
        * bool(talents.slingshot),
        f"every gear tops out {_by(talents.gear_reach, 'higher', 'lower')}"
        * bool(talents.gear_reach),
        f"your brakes can stand {_by(talents.tolerance, 'more', 'less')} Heat"
        * bool(talents.tolerance),
        _pushing(rules, talents.push_doubles_on) * bool(talents.push_doubles_on),
        f"make your first {shifts} each round as if a speed band slower"
        * bool(talents.easy_shifts),
        *(
            f"roll {_more_dice(more)} to shift lanes in {_gears(gears)}"
            for more, gears in _by_gear(talents.shift_dice)
        ),
        f"tricks are {'easier' if talents.trick_bonus > 0 else 'harder'}"
        f" ({_signed(talents.trick_bonus)} to the roll)" * bool(talents.trick_bonus),
        f"coasting rests you even {talents.coast_up_to} Velocity over your gear's limit"
        * bool(talents.coast_up_to),
        _trick_dice(rules, talents) * bool(talents.trick_dice),
        f"every trick saves {talents.trick_seconds} s more" * bool(talents.trick_seconds),
        f"coast at any speed for {talents.coast_stamina} extra Stamina"
        * bool(talents.coast_stamina),
        f"re-roll for {reroll_cost(rules, talents)} Adrenaline" * bool(talents.reroll),
        f"start at Velocity {talents.start_velocity}" * bool(talents.start_velocity),
        f"start with {talents.start_adrenaline} Adrenaline" * bool(talents.start_adrenaline),
        f"hold {hand_size(rules, talents)} cards" * bool(talents.cards),
        f"walls cost you {wall_damage(rules, talents) or 'no'} Integrity"
        * bool(talents.wall_integrity),
    ]
    return _sentence(effects, "; ")


def hazard_text(rules: Ruleset, hazard: Hazard) -> str:
    surface = rules.hazards[hazard]
    always = [
        f"−{surface.friction} Velocity" * bool(surface.friction),
        "Velocity is locked" * surface.locks,
    ]
    lost = changes_text([("stamina", -surface.stamina), ("integrity", -surface.damage)])
    more = " more" * (surface.failure != "stumble")
    failure = _FAILURES[surface.failure] + f", and {lost}{more}" * bool(lost)
    return f"{_sentence(always, ', ') * any(always)} On a failed check: {failure}.".strip()


def spots_text(rules: Ruleset, hazard: Hazard) -> str:
    """Return where a hazard may lie, or "" if that is only on the spots of its own name."""
    spots = list(dict.fromkeys(rules.hazards[hazard].spots))
    if len(spots) == len(HAZARDS):
        return "It may lie on any spot."
    return f"It may lie on {joined(spots)} spots." * (spots != [hazard])


def token_name(rules: Ruleset, token: Token | None) -> str:
    """Return what a token is called in the middle of a sentence."""
    return rules.hazards[token].name.lower() if token in rules.hazards else token or "nothing"


def joined(words: Sequence[str]) -> str:
    """
    >>> joined(["mud"]), joined(["mud", "ice", "log"])
    ('mud', 'mud, ice and log')
    """
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def hex_count(hexes: int) -> str:
    """
    >>> hex_count(1), hex_count(3)
    ('1 hex', '3 hexes')
    """
    return f"{hexes} hex{'es' * (hexes != 1)}"


def _toughness(rules: Ruleset, talents: Talents) -> list[str]:
    weathers = rules.weathers.values()
    needs = (hazard_need(rules, it, talents, hazard) for it in weathers for hazard in rules.hazards)
    if talents.ignores_contact and talents.ignores_friction and max(needs, default=0) <= 1:
        return ["no hazard or rival can slow you or knock you down"]
    return [
        "shrug off all contact" * talents.ignores_contact,
        _no_friction(rules) * talents.ignores_friction,
        *_check_bonuses(rules, talents),
    ]


def _no_friction(rules: Ruleset) -> str:
    slow = [hazard for hazard in rules.lookups.hazards if rules.hazards[hazard].friction]
    return f"{_listed(rules, slow)} don't slow you" if len(slow) > 1 else "no hazard slows you"


def _listed(rules: Ruleset, hazards: Iterable[Hazard]) -> str:
    return joined([token_name(rules, hazard) for hazard in hazards])


def _trick_dice(rules: Ruleset, talents: Talents) -> str:
    if (more := talents.trick_dice) >= rules.ramp.most_dice - 1:
        return f"always roll {rules.ramp.most_dice} trick dice"
    return f"roll {_more_dice(more)} in the air"


def _more_dice(more: int) -> str:
    return "an extra die" if more == 1 else f"{more} extra dice"


def _pushing(rules: Ruleset, change: int) -> str:
    face = rules.speed.push_doubles_on + change
    if not 1 < face <= 6:
        return f"your Push dice {'always' if face <= 1 else 'never'} count double"
    return f"push {'harder' if change < 0 else 'softer'}: a {face}{'+' * (face < 6)} counts double"


def _by(change: int, up: str, down: str) -> str:
    """
    >>> _by(2, "faster", "slower"), _by(-1, "more", "less")
    ('2 faster', '1 less')
    """
    return f"{abs(change)} {up if change > 0 else down}"


def _free_shifts(rules: Ruleset, count: int) -> str:
    if count >= rules.speed.top:
        return "shift lanes for free below Terminal"
    times = {1: "once", 2: "twice"}.get(count, f"{count} times")
    return f"shift lanes for free {times} a round, below Terminal"


def _gears(gears: str) -> str:
    return "every gear" if gears == "1 and 2 and 3" else f"gear {gears}"


def _fails_on(rules: Ruleset, weather: Weather, talents: Talents) -> list[str]:
    changed = [it for it in weather.fails_on | talents.fails_on if it in rules.hazards]
    needs = {hazard: hazard_need(rules, weather, talents, hazard) for hazard in changed}
    return [f"{token_name(rules, it)} checks {_failing_faces(n - 1)}" for it, n in needs.items()]


def _failing_faces(highest: int) -> str:
    """
    >>> _failing_faces(0), _failing_faces(1), _failing_faces(3), _failing_faces(7)
    ('never fail', 'fail on 1', 'fail on 1–3', 'always fail')
    """
    if not 1 <= highest < 6:
        return "never fail" if highest < 1 else "always fail"
    return f"fail on 1–{highest}" if highest > 1 else "fail on 1"


def _check_bonuses(rules: Ruleset, talents: Talents) -> list[str]:
    changes = {it: change for it, change in talents.fails_on.items() if it in rules.hazards}
    if len(changes) < 2 or len(set(changes.values())) > 1:
        return _fails_on(rules, CALM, talents)
    which = "all hazard" if len(changes) == len(rules.hazards) else _listed(rules, changes)
    return [f"{_signed(-max(changes.values()))} on {which} checks"]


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
