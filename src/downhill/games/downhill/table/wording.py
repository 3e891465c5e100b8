"""What cards, weather, hazards and athletes do, worded from the ruleset so that it stays true."""

from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents, Weather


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
        "apex-cut": "The first corner this round counts as Green",
        "bunny-hop": "Skip one hazard hex",
        "anchor": "An emergency scrub with no Heat",
        "save": f"A wall hit does no damage, and leaves Velocity {rules.wall.saved_velocity}",
    }
    return _sentence([special.get(card, ""), *numbers], ", ")


def weather_text(rules: Ruleset, weather: Weather) -> str:
    effects = _fails_on(rules, weather.fails_on)
    for change in sorted(set(weather.pedal) - {0}):
        gears = " and ".join(str(g + 1) for g, n in enumerate(weather.pedal) if n == change)
        effects.append(f"pedalling {_signed(change)} in gear {gears}")
    effects += [
        f"brake {rules.speed.max_brake + weather.max_brake} at most" * bool(weather.max_brake),
        f"tokens show at {rules.race.sight + weather.sight} hexes" * bool(weather.sight),
        f"brakes cool {rules.heat.cooling + weather.cooling}" * bool(weather.cooling),
        f"{_signed(weather.corner_dice)} Control die in corners" * bool(weather.corner_dice),
        f"tricks need {_signed(weather.trick_need)}" * bool(weather.trick_need),
        f"drafts reach {rules.draft.reach + weather.draft_reach} hexes" * bool(weather.draft_reach),
    ]
    return _sentence(effects, "; ")


def talents_text(rules: Ruleset, talents: Talents) -> str:
    doubles_on = rules.speed.push_doubles_on + talents.push_doubles_on
    shifts = "lane shift" if talents.easy_shifts == 1 else f"{talents.easy_shifts} lane shifts"
    reroll = rules.adrenaline.reroll + talents.reroll
    effects = [
        *_fails_on(rules, talents.fails_on),
        f"brakes hold {rules.heat.tolerance + talents.tolerance} Heat" * bool(talents.tolerance),
        f"pushing dice add 2 on {doubles_on}+" * bool(talents.push_doubles_on),
        f"the first {shifts} of a round: one band easier" * bool(talents.easy_shifts),
        f"+{talents.trick_dice} trick die" * bool(talents.trick_dice),
        f"tricks are worth {talents.trick_seconds} s more" * bool(talents.trick_seconds),
        f"coasting gives +{talents.coast_stamina} Stamina at any speed"
        * bool(talents.coast_stamina),
        "never checks for contact" * talents.ignores_contact,
        f"re-rolls cost {reroll} Adrenaline" * bool(talents.reroll),
    ]
    return _sentence(effects, "; ")


def hazard_text(rules: Ruleset, hazard: Hazard) -> str:
    surface = rules.hazards[hazard]
    failure = {
        "scree": "a slide outward, and no more lane shifts this move",
        "mud": "Velocity 1, and the move ends",
        "ice": "a skid into the wall",
    }.get(hazard, "a wipeout")
    effects = [
        f"−{surface.friction} Velocity" * bool(surface.friction),
        "Velocity is locked" * (hazard == "ice"),
        f"failing the check is {failure}",
        f"and −{surface.damage} Integrity more" * bool(surface.damage),
    ]
    return _sentence(effects, ", ")


def _fails_on(rules: Ruleset, changes: dict[Hazard, int]) -> list[str]:
    return [
        f"{hazard} checks fail on 1–{rules.hazards[hazard].fails_on + change}"
        for hazard, change in changes.items()
    ]


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−")


def _sentence(parts: list[str], joint: str) -> str:
    text = joint.join(filter(None, parts)) or "no effect"
    return f"{text[0].upper()}{text[1:]}."
