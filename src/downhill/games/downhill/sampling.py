"""From a view to a whole race, and to JSON and back."""

from functools import cache, lru_cache, partial
from inspect import getmembers, isfunction, signature
from typing import Any

import msgspec

from downhill.engine.chance import Chance
from downhill.engine.sampling import Sampling
from downhill.games.downhill.mountain.blueprint import Blueprint
from downhill.games.downhill.mountain.track import Track, build
from downhill.games.downhill.rules import contact, hazards, jumps, steps
from downhill.games.downhill.rules.dials import legal_dials
from downhill.games.downhill.rules.ruleset import Card, Ruleset, Talents
from downhill.games.downhill.rules.state import Race, Stage
from downhill.games.downhill.rules.view import View, detached, imagine


def sample(view: View, chance: Chance) -> Race:
    """Return a race with rivals' hands dealt from the unseen cards, and their dials at random.

    The deck's order and face-down tokens need no dealing: any race draws them when they are seen.
    """
    race = imagine(detached(view))
    race.deck = deck = _unseen(view)
    for seat, size in enumerate(view.hand_sizes):
        if seat == view.seat:
            race.dials[seat] = view.dial
            continue
        hand = []
        for _ in range(size):
            hand.append(card := chance.draw(deck))
            deck[card] -= 1
        race.hands[seat] = tuple(sorted(hand))
        if view.ready[seat]:
            dials = legal_dials(race, race.riders[seat])
            race.dials[seat] = dials[chance.roll(1, len(dials))[0] - 1]
    return race


def _unseen(view: View) -> dict[Card, int]:
    cards = {id: card.count - view.discards.get(id, 0) for id, card in view.rules.cards.items()}
    for seen in (view.hand, *[rider.played for rider in view.riders]):
        for card in seen:
            cards[card] -= 1
    return cards


def to_json(view: View) -> bytes:
    return msgspec.json.encode(view, enc_hook=_write)


def from_json(data: dict[str, Any]) -> View:
    rules = _ruleset(msgspec.json.encode(data["rules"]))
    riders = [
        rider | {key: _talents(rider[key]) for key in ("talents", "natural")}
        for rider in data["riders"]
    ]
    known = data | {"rules": rules, "riders": riders}
    return msgspec.convert(known, View, dec_hook=_read, str_keys=True)


@lru_cache(maxsize=4)
def _ruleset(content: bytes) -> Ruleset:
    """Return the same object for the same rules, which the solver's caches rely on."""
    return msgspec.json.decode(content, type=Ruleset)


def _talents(data: dict[str, Any]) -> Talents:
    """Return a rider's talents unchecked, since a sum of perks may pass the range of each."""
    fields: dict[str, Any] = {k: tuple(v) if isinstance(v, list) else v for k, v in data.items()}
    return Talents(**fields)


def _write(thing: Any) -> object:
    """Return a track as its blueprint, or a stage of a move as its name and any arguments."""
    if isinstance(thing, Track):
        return thing.blueprint
    if isinstance(thing, partial):
        return [_name(thing.func), *thing.args]
    return [_name(thing)]


def _read(kind: type, data: Any) -> object:
    if kind is Track:
        return build(msgspec.convert(data, Blueprint))
    name, *arguments = data
    return partial(_stages()[name], *arguments) if arguments else _stages()[name]


def _name(stage: Any) -> str:
    return f"{stage.__module__.rpartition('.')[2]}.{stage.__name__}"


@cache
def _stages() -> dict[str, Stage]:
    """Return, by name, every function that can be a stage of a move. JSON may name no other."""
    return {
        _name(function): function
        for chapter in (contact, hazards, jumps, steps)
        for _, function in getmembers(chapter, isfunction)
        if list(signature(function).parameters)[-3:] == ["race", "rider", "chance"]
    }


SAMPLING: Sampling[Race, View] = Sampling(
    view_type=View,
    seats=lambda view: len(view.riders),
    sample=sample,
    to_json=to_json,
    from_json=from_json,
)
