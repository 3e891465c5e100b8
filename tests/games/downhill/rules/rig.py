"""Stage a position on a small trail, and play it with scripted dice.

The trail runs straight down three lanes: G is Yellow and on the rider's right, H is Green, and I
is Red and on the left. A shift from H2 leads to G3 or I3, and one from G2 or I2 leads to H2.
"""

from collections import Counter
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from downhill.engine.chance import RandomChance, ScriptedChance
from downhill.engine.errors import IllegalActionError
from downhill.games.downhill.game import Downhill
from downhill.games.downhill.mountain.blueprint import HAZARDS, Blueprint, Sector
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.actions import Decline, Dial, Play, Step
from downhill.games.downhill.rules.events import Mishap, Rolled
from downhill.games.downhill.rules.meet import Meet
from downhill.games.downhill.rules.rounds import advance
from downhill.games.downhill.rules.ruleset import Athlete, CardRules, Perk, Ruleset, Talents
from downhill.games.downhill.rules.setup import set_up

GAME = Downhill()
AHEAD, LEFT, RIGHT = Step("ahead"), Step("left"), Step("right")
GAUGES = ("velocity", "gear", "stamina", "integrity", "adrenaline", "heat", "trick_seconds")

_FROZEN = msgspec.toml.decode(Path(__file__).with_name("rules.toml").read_bytes(), type=Ruleset)
RULES = replace(
    _FROZEN,
    rides=_FROZEN.rides | {"plain": Perk("Plain", Talents())},
    athletes=_FROZEN.athletes | {"plain": Athlete("Plain", "plain", ())},
)
"""Frozen numbers, under the first edition's logic."""
SECOND = replace(
    RULES,
    revision=2,
    adrenaline=replace(RULES.adrenaline, per_trick=0, for_last=1),
    draft=replace(RULES.draft, reach=4, slingshot=3, chase=4),
    contact=replace(RULES.contact, for_tired=1, held_up=2),
    ledger=replace(RULES.ledger, hex_short=3),
    cards=RULES.cards
    | {
        "overtake": CardRules("Overtake", 6, slingshot=2),
        "roost": CardRules("Roost", 8, roost=1),
    },
)
"""Frozen numbers, under the second edition's logic. Each kind of slingshot has its own length."""
UNSWITCHED = replace(SECOND, revision=1)
"""The same numbers, with every switch off."""


def tuned(table, rules=RULES, /, **numbers):
    """The frozen rules, with some numbers of one table changed."""
    return replace(rules, **{table: replace(getattr(rules, table), **numbers)})


def both_ways(name, off, on):
    """Run a test with the switches off and on, and give it `rules` and what it should find."""
    cases = [pytest.param(UNSWITCHED, off, id="off"), pytest.param(SECOND, on, id="on")]
    return pytest.mark.parametrize(("rules", name), cases)


def trail(*, rows=40, sectors=1, drops=(), corners=(), bend=-60, spots=(), chasms=""):
    """`drops` says how far a row lies below the last, and `corners` lists each corner's rows.

    The corners are straight too, and only said to bend: to the left, so that G is the outside.
    """
    heights = [9 - sum(n for at, n in dict(drops).items() if at <= r) for r in range(1, rows + 1)]
    sector = Sector(
        name="Test",
        board="peak",
        map="\n".join(f". . . . . . Y↓{h} G↓{h} R↓{h}" for h in heights),
        corners=tuple(" ".join(f"G{r} H{r} I{r}" for r in corner) for corner in corners),
        spots=dict(spots),
        chasms=chasms,
    )
    track = Track(Blueprint("Test", (sector,) * sectors))
    track.corners = tuple(replace(corner, bend=bend) for corner in track.corners)
    return track


def rider(at="H2", *, athlete="plain", hand="", **dashboard):
    return {"at": at, "athlete": athlete, "hand": tuple(sorted(hand.split())), **dashboard}


class Script(ScriptedChance):
    """Every roll must be scripted. A draw that isn't takes the first thing in the pile."""

    def __init__(self, luck):
        super().__init__((faces,) if isinstance(faces, int) else faces for faces in luck)

    def draw(self, pile):
        if self.unused and isinstance(self.unused[0], str):
            return super().draw(pile)
        return next(thing for thing, count in pile.items() if count)


class Table:
    """A race at the dials. `tokens` lie face up and `spots` face down. Seat 0 is `me`."""

    def __init__(
        self,
        *riders,
        weather="dry-hardpack",
        tokens=(),
        spots=(),
        rules=RULES,
        mode="race",
        legs=1,
        track=None,
        **layout,
    ):
        tokens = dict(tokens)
        self.track = track or trail(spots=tokens | dict(spots), **layout)
        athletes = tuple(spec["athlete"] for spec in riders)
        meet = Meet(mode=mode, tracks=(self.track,) * legs, athletes=athletes)
        race = self.race = set_up(meet, rules, RandomChance(0))
        race.weather_id = weather
        race.tokens = {self.index(name): token for name, token in tokens.items()}
        race.bag = dict.fromkeys(HAZARDS, rules.race.tokens_of_each)
        race.hands = [spec["hand"] for spec in riders]
        held = Counter(card for hand in race.hands for card in hand)
        race.deck = {card: kind.count - held[card] for card, kind in rules.cards.items()}
        for seat, spec in enumerate(riders):
            dashboard = {key: n for key, n in spec.items() if key not in ("at", "hand")}
            place = {"hex": self.index(spec["at"]), "start": seat}
            race.riders[seat] = replace(race.riders[seat], **place | dashboard)
        self.events = []
        """Those of the last action, or of the last `end_round`."""

    def index(self, name):
        return self.track.named(f"1{name}" if name[0] in "GHI" else name).index

    def at(self, seat=0):
        return self.race.under(self.riders[seat]).name.removeprefix("1")

    @property
    def riders(self):
        return self.race.riders

    @property
    def me(self):
        return self.riders[0]

    @property
    def hand(self):
        return self.race.hands[0]

    @property
    def left(self):
        """Hexes left of my move."""
        return self.race.move.left if self.race.move.seat == 0 else 0

    @property
    def deciders(self):
        return list(GAME.deciders(self.race))

    @property
    def actions(self):
        return list(GAME.actions(self.race, self.deciders[0]))

    @property
    def mishaps(self):
        return [event.kind for event in self.seen(Mishap)]

    @property
    def rolls(self):
        return [(event.die, event.need) for event in self.seen(Rolled)]

    def seen(self, kind):
        return [event for event in self.events if isinstance(event, kind)]

    def do(self, action, *luck, seat=None):
        """Act, using up exactly that luck. Returns my gauges that changed, as they now read."""
        before, script = self.me, Script(luck)
        seat = self.deciders[0] if seat is None else seat
        self.race, self.events = GAME.apply(self.race, seat, action, script)
        assert not script.unused, "The rules didn't call for all of the scripted luck."
        now = {gauge: getattr(self.me, gauge) for gauge in GAUGES}
        return {gauge: value for gauge, value in now.items() if value != getattr(before, gauge)}

    def end_round(self, *luck):
        """Everyone coasts, plays nothing and rides straight on, until the round is over."""
        round, script, self.events = self.race.round, Script(luck), []
        while self.race.phase not in ("paddock", "over") and self.race.round == round:
            seat = self.deciders[0]
            idle = (Dial(self.riders[seat].gear, "coast"), Play(), Decline(), AHEAD)
            action = next(action for action in idle if action in self.actions)
            self.race, events = GAME.apply(self.race, seat, action, script)
            self.events += events
        assert not script.unused, "The rules didn't call for all of the scripted luck."

    def refusal(self, action, seat=0):
        """Why the action is illegal. Trying it must roll nothing and change nothing."""
        before = repr(self.race)
        with pytest.raises(IllegalActionError) as error:
            GAME.apply(self.race, seat, action, ScriptedChance([]))
        assert repr(self.race) == before
        return str(error.value)


def bystander():
    """Someone far behind who moves last, and so keeps the round from ending."""
    return rider("stall 1", velocity=1)


def at_cards(*riders, **options):
    """The cards phase, in seat order."""
    table = Table(*riders, bystander(), **options)
    table.race.phase, table.race.order = "cards", tuple(range(len(table.riders)))
    return table


def moving(*riders, **options):
    """My move has just begun, and the others are still to make theirs."""
    table = at_cards(*riders, **options)
    table.race.phase = "move"
    advance(table.race, Script([]))
    return table
