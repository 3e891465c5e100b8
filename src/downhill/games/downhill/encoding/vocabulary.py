"""The content that an environment's spaces have a place for, and the actions that it makes."""

from collections.abc import Iterator
from itertools import combinations_with_replacement, product
from math import comb
from typing import NamedTuple

from downhill.engine.errors import SetupError
from downhill.games.downhill.mountain.blueprint import Hazard
from downhill.games.downhill.mountain.hexes import WAYS
from downhill.games.downhill.rules import actions as act
from downhill.games.downhill.rules.dials import every_dial
from downhill.games.downhill.rules.ruleset import CARDS, Card, Ruleset, standard_rules
from downhill.games.downhill.rules.view import View
from downhill.plugin.encoder import EDITION, misfit

MOST_PLAYS = 50_000
_SIDES = (False, True)


class Vocabulary(NamedTuple):
    cards: tuple[Card, ...]
    playable: tuple[Card, ...]
    """The cards that are played before the move."""
    hazards: tuple[Hazard, ...]
    weathers: tuple[str, ...]
    tricks: tuple[str, ...]
    athletes: tuple[str, ...]
    upgrades: tuple[str, ...]
    plays: int
    max_push: int
    max_brake: int


def vocabulary_of(rules: Ruleset) -> Vocabulary:
    return Vocabulary(
        cards=tuple(rules.cards),
        playable=tuple(sorted(rules.lookups.before_the_move)),
        hazards=rules.lookups.hazards,
        # A Time Attack keeps one weather, and a policy should carry over from other modes.
        weathers=tuple({**standard_rules(rules.edition).weathers, **rules.weathers}),
        tricks=tuple(rules.tricks),
        athletes=tuple(rules.athletes),
        upgrades=tuple(rules.upgrades),
        plays=rules.hand.plays,
        max_push=rules.speed.max_push,
        max_brake=rules.speed.max_brake + max(0, *(it.max_brake for it in rules.weathers.values())),
    )


def first_vocabulary(view: View) -> Vocabulary:
    """Return version 0's vocabulary, or raise `SetupError` if the view's game needs more."""
    fixed = vocabulary_of(standard_rules(EDITION))._replace(cards=CARDS)
    if view.meet.mode == "world-cup":
        raise misfit("the World Cup's upgrades")
    if what := next(_lacking(fixed, vocabulary_of(view.rules)), None):
        raise misfit(what)
    return fixed


def race_actions(words: Vocabulary) -> list[act.Action]:
    size = comb(len(words.playable) + words.plays, words.plays) * (len(words.cards) + 1)
    if size > MOST_PLAYS:
        raise SetupError(
            f"These rules allow {size:,} ways to play cards, and an environment's limit is "
            f"{MOST_PLAYS:,}. Lower hand.plays, or take some kinds of card out."
        )
    plays = [
        cards
        for count in range(words.plays + 1)
        for cards in combinations_with_replacement(words.playable, count)
    ]
    return [
        *every_dial(words.max_push, words.max_brake),
        *(act.Play(cards, discard) for cards in plays for discard in (None, *words.cards)),
        *(act.Step(way, line, hop) for way, line, hop in product(WAYS, _SIDES, _SIDES)),
        *map(act.Scrub, _SIDES),
        *map(act.Trick, words.tricks),
        *map(act.Contact, _SIDES),
        *(act.Reroll(), act.Save(), act.Decline()),
    ]


def paddock_actions(words: Vocabulary) -> list[act.Action]:
    return [*map(act.Upgrade, words.upgrades), act.Heal(), act.Ready()]


def _lacking(fixed: Vocabulary, needed: Vocabulary) -> Iterator[str]:
    """Yield, in words, what is needed and has no place. A new athlete is seen as a build is."""
    for what, had, wanted in (
        ("the card", fixed.cards, needed.cards),
        ("a play before the move of", fixed.playable, needed.playable),
        ("the hazard", fixed.hazards, needed.hazards),
        ("the weather", fixed.weathers, needed.weathers),
        ("the trick", fixed.tricks, needed.tricks),
    ):
        yield from (f"{what} {id!r}" for id in wanted if id not in had)
    if needed.plays > fixed.plays:
        yield f"playing {needed.plays} cards at once"
    if needed.max_push > fixed.max_push:
        yield f"a push of {needed.max_push}"
    if needed.max_brake > fixed.max_brake:
        yield f"braking by {needed.max_brake}"
