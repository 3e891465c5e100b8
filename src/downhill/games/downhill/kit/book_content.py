"""The rulebooks' passages that name cards, hazards, weathers or perks, worded from a ruleset."""

from collections.abc import Callable, Iterator, Mapping

from downhill.games.downhill.kit.book_figures import faces
from downhill.games.downhill.kit.content import article, deck, locking, played_at, prices_text
from downhill.games.downhill.modes.conditions import SET_TRACKS, fixed, set_track
from downhill.games.downhill.rules.ruleset import Ruleset, Surface, standard_rules
from downhill.games.downhill.table.wording import hazard_text
from downhill.plugin.kit_rulebook import listed, plain, spelt

_BY_EFFECT = {
    1: {
        "A Lean makes that 1 less.": "Cards change the need after that.",
        "a second Apex Cut does nothing": "cards make only one corner a round Green",
        "Lean and Pump change": "Cards change",
    },
    2: {
        "by an Apex Cut or a perk": "by a card or a perk",
        "a second Lean, Apex Cut, Overtake or Roost in one round": (
            "a second copy just for a Control bonus or a Green corner, "
            "or to give or take a slingshot"
        ),
        "Tuck, Pump and Power Slide must change your Velocity.": (
            "One effect that works is enough. One on your Velocity or a gauge must change it."
        ),
        "Stunt needs a ramp within your move, and Apex Cut a corner.": (
            "A bonus on tricks needs a ramp within your move, and a Green corner needs a corner."
        ),
        "Lean needs a chance of a Control check": "A bonus on Control checks needs a chance of one",
        "Overtake must lengthen your slingshot, and Roost needs a rival just behind.": (
            "A slingshot must be longer than yours, and an effect on rivals needs one in reach."
        ),
        "So a Roost spoils an earlier Overtake, and a later Overtake gives a new slingshot, though "
        "the dirt stays. Two Roosts are no worse than one.": (
            "A slingshot that one takes away may be given again by a later one. Of the penalties "
            "that rivals' cards put on your Control checks, only the worst counts."
        ),
        "Lean, Pump and Roost change": "Cards change",
    },
}
"""By edition, what the book says of the standard cards, and the same rule for any deck."""
_HAZARDS_IN_BRIEF = (
    "Scree slows you by 1, and on 1–2 you slide a hex outward. Mud slows you by 3, and on a 1 you "
    "all but stop. Ice locks your speed, and on 1–4 you skid into the wall. Roots on 1–3 and a log "
    "on 1–3 wipe you out."
)


def passages(rules: Ruleset) -> Iterator[str]:
    standard = standard_rules(rules.edition)
    for chapter in (_cards, _slingshots, _hazards, _others):
        yield from chapter(rules, standard)


def premises(rules: Ruleset) -> dict[str, object]:
    """Return, for the paragraphs about one kind of content, whether there is any."""
    cards = deck(rules)
    return {
        "played with a rival just ahead.": any(card.slingshot or card.roost for card in cards),
        "with the step, before any roll.": bool(played_at(rules, "hazard")),
        "never speeds you up": bool(played_at(rules, "wall")),
        "The slide costs no strain.": bool(_named(rules, lambda it: it.failure == "slide")),
        "on top of what the wipeout costs": bool(_named(rules, _hurts_more)),
        "Failing also ends your move.": bool(_named(rules, lambda it: it.failure == "bog")),
        "The skid carries you": bool(_named(rules, _is_slippery)),
        "you can only dial Coast": bool(locking(rules)),
        "In the air you may try a trick": bool(rules.tricks),
        "Roll one die for each point of air": bool(rules.tricks),
        "that shift is free at Medium": bool(_easing(rules)),
    }


def _cards(rules: Ruleset, standard: Ruleset) -> Iterator[str]:
    by_effect = _BY_EFFECT[rules.edition]
    yield from by_effect if _shape(rules) == _shape(standard) else by_effect.values()
    line = plain(played_at(rules, "strain"))
    yield f"{rules.steering.strain_stamina} Stamina" + f" or {_a(line)} card" * bool(line)
    yield f"deck has {sum(card.count for card in rules.cards.values())} cards"
    yield f"the discards become the new one.{prices_text(rules)}"
    yield f"Play {_a(plain(played_at(rules, 'hazard')))} with the step"
    save, saved = plain(played_at(rules, "wall")), rules.wall.saved_velocity
    yield f"{article(save).title()} {save} never speeds you up: below Velocity {saved},"


def _slingshots(rules: Ruleset, _: Ruleset) -> Iterator[str]:
    if rules.edition == 1:
        return
    gives = listed((plain(card.name) for card in deck(rules) if card.slingshot), "or")
    takes = listed((plain(card.name) for card in deck(rules) if card.roost), "or")
    ways = ["A draft", *[f"{article(gives)} [{gives}](#cards)"] * bool(gives)]
    ways += ["the chase"] * bool(rules.draft.chase)
    is_one = len(ways) == 1
    yield (
        "There is one way to get it:"
        if is_one
        else (f"There are {spelt(len(ways))} ways to get it, and only the longest counts:")
    )
    giving = f"**{article(gives).title()} {gives} card,** played with a rival just ahead."
    yield giving * bool(gives)
    taking = (
        f"{article(takes).title()} **{takes}** card takes the slingshot from rivals just behind."
    )
    yield taking * bool(takes)
    yield f"{'Slingshots' if is_one else listed(ways)} don't add up."
    yield "You lose it " + f"to a rival's [{takes}](#cards), and " * bool(takes) + "when you skid"


def _hazards(rules: Ruleset, standard: Ruleset) -> Iterator[str]:
    locks, is_first = plain(locking(rules)), rules.edition == 1
    slides = _named(rules, lambda it: it.failure == "slide")
    sliding = listed(map(str.lower, slides), "or")
    extra = {it.damage for it in rules.hazards.values() if _hurts_more(it)}
    cost = f"The {extra.pop()} Integrity" if len(extra) == 1 else "The Integrity"
    yield f"of the {spelt(len(rules.hazards))} kind{'s' * (len(rules.hazards) != 1)}"
    yield f"**{listed(slides)}.** The slide"
    yield f"**{listed(_named(rules, _hurts_more))}.** {cost} comes"
    yield f"**{listed(_named(rules, lambda it: it.failure == 'bog'))}.** Failing"
    lock = f" The lock begins as you enter, so a slope on to {locks} adds nothing."
    skid = (
        " The skid carries you past any hazard to the nearer edge. That's a wall hit, or a wipeout "
        "at Terminal."
    )
    yield (
        f"**{listed(_named(rules, _is_slippery))}.**"
        + lock * (bool(locks) and rules.switches.ice_locks_on_entry)
        + skid * bool(_named(rules, lambda it: it.failure == "skid"))
    )
    locked = (
        f"{locks[:1].upper()}{locks[1:]} also locks your Velocity, so there is no braking on it."
    )
    yield locked * bool(locks)
    yield f"**Standing on {locks},**"
    yield "You can't scrub " + f"on {locks} or " * bool(locks) + "with failed brakes"
    yield "clear a chasm" + f", and {locks} still locks you while you're on it" * bool(locks) + "."
    yield f"once {sliding or 'a slide'} has taken your steering"
    if is_first:
        yield f"A slope on to more {locks} doesn't"
        return
    yield f" A slide on {sliding} doesn't end it." * bool(slides)
    in_brief = (
        f"**{plain(it.name)}** fails on {faces(it.fails_on)}. {hazard_text(rules, id)}"
        for id, it in rules.hazards.items()
    )
    yield _HAZARDS_IN_BRIEF if rules.hazards == standard.hazards else " ".join(in_brief)
    yield " Bikes and boards meet the same table." * (rules.rides == standard.rides)


def _others(rules: Ruleset, standard: Ruleset) -> Iterator[str]:
    count = len(rules.weathers)
    yield (
        f"All {spelt(count)} kinds are equally likely." if count > 1 else "There is only one kind."
    )
    _, trial = fixed(set_track(SET_TRACKS[rules.edition]), rules)
    yield f", in {listed(plain(it.name) for it in trial.weathers.values())}. Any other"
    usual = _same(rules, standard, "athletes", "perks", "rides", "builds")
    yield (
        "No two of the five athletes ride alike." if usual else "Each athlete is a ride and perks."
    )
    yield "The five athletes are builds too, and everyone" if usual else "Everyone"
    if rules.edition == 1:
        yield f"With {_easing(rules)}, that shift"
        yield f"{_easing(rules)} is no help"
        return
    yield " Each has a signature perk, which comes first here." * usual
    sources = ", from Quick Hands, Flow or a Steering Damper,"
    yield f"A free lane shift{sources * _same(rules, standard, 'perks', 'upgrades', 'rides')} needs"
    prize = "save seconds" + " and gain ground" * rules.ramp.free_air
    tricks = f" In the air you may roll for a trick. Land it to {prize}, or miss it and crash."
    yield tricks * bool(rules.tricks)


def _shape(rules: Ruleset) -> Mapping[str, object]:
    """Return what the book's sentences about the standard cards rest on."""
    # The first edition's book also gives what a card adds to a Control check.
    size = abs if rules.edition == 1 else bool
    return {it.name: (it.when, it.uses, size(it.control)) for it in deck(rules)}


def _same(rules: Ruleset, standard: Ruleset, *tables: str) -> bool:
    return all(getattr(rules, table) == getattr(standard, table) for table in tables)


def _named(rules: Ruleset, test: Callable[[Surface], bool]) -> list[str]:
    return [plain(hazard.name) for hazard in rules.hazards.values() if test(hazard)]


def _hurts_more(hazard: Surface) -> bool:
    return hazard.failure == "wipeout" and hazard.damage > 0


def _is_slippery(hazard: Surface) -> bool:
    return hazard.failure == "skid" or hazard.locks


def _easing(rules: Ruleset) -> str:
    parts = *rules.perks.values(), *rules.upgrades.values()
    return listed((plain(it.name) for it in parts if it.talents.easy_shifts), "or")


def _a(name: str) -> str:
    return f"{article(name)} {name}"
