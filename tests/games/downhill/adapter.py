"""What the conformance suite needs to know about Downhill."""

from collections import Counter

from msgspec.structs import replace

from downhill.games.downhill.bots.rookie import Rookie
from downhill.games.downhill.mountain.codex import codex, random_mountain
from downhill.games.downhill.plugin import PLUGIN
from downhill.games.downhill.rules import events
from downhill.games.downhill.rules.actions import Decline, Dial, Play, Scrub, Step
from downhill.games.downhill.rules.athletes import Build
from downhill.games.downhill.rules.meet import Trial
from downhill.games.downhill.rules.ruleset import NEWEST_EDITION, standard_rules
from downhill.games.downhill.rules.setup import RIDERS, Setup
from tests.games.adapter import Adapter, at_random


def flat_out(view, actions, rng):
    """Random play is too slow to meet High, Terminal, ramps, drafts and contact."""

    def thrill(action):
        match action:
            case Dial(effort="draft"):
                return 9
            case Dial(gear=gear, effort="pedal" | "push", amount=0 | 1):
                return 3 - abs(gear - (1 + view.me.velocity // 3))
            case Play(cards=cards):
                effects = [view.rules.cards[card] for card in cards]
                return sum(it.velocity + bool(it.slingshot or it.roost) for it in effects)
            case Step(way=way, line=line):
                target = view.track.hexes[view.track.hexes[view.me.hex].steps[way]]
                ramp = "ramp" in target.spot
                return (way == "ahead") + line + 3 * ramp - 9 * target.chasm
            case Scrub():
                return 1
            case Dial() | Decline():
                return -1
        return 0

    return max(actions, key=lambda action: thrill(action) + 1.2 * rng.random())


class DownhillAdapter(Adapter):
    plugin = PLUGIN
    simultaneous = Dial
    policies = (at_random, flat_out, Rookie().choose)
    most_decisions = 10_000

    def __init__(self, edition=NEWEST_EDITION):
        self.edition = edition
        self.landmarks = {
            *("high", "terminal", "draft", "launched", "tried", "collided", "reshuffled"),
            *("wall-hit", "wipeout", "crash", "finished", "retired"),
            *("eliminated", "injured", "upgraded", "placed"),
        }
        if edition > 1:
            self.landmarks |= {"slung by chase", "slung by cards", "roosted", "heldup"}

    @property
    def id(self):
        return f"downhill-{self.edition}"

    def stops_for_a_secret(self, state, seat):
        return state.question and state.question.about == "save" and state.question.seat != seat

    def setup(self, seats, rng):
        rules = standard_rules(self.edition)
        rules = replace(rules, race=replace(rules.race, ride_out=rng.random() < 0.25))
        track = rng.choice([*codex().values(), random_mountain(rng)])
        ride = min(rules.rides, key=lambda ride: rules.rides[ride].price)
        perks = Build("Custom", ride, (rng.choice(list(rules.perks)),))
        setup = Setup(track, tuple(rng.choices([*rules.athletes, perks], k=seats)), rules)
        mode = rng.choice(["race", *(mode for mode, riders in RIDERS.items() if seats in riders)])
        extras = {
            "heats": {"runs": 2},
            "world-cup": {"later_stages": tuple(random_mountain(rng) for _ in range(3))},
            "time-attack": {"trial": Trial(100)},
        }
        return replace(setup, mode=mode, **extras.get(mode, {}))

    def check(self, race):
        rules = race.rules
        cards = Counter(race.deck) + Counter(race.discards)
        for rider in race.riders:
            cards.update(race.hands[rider.seat] + rider.played)
            assert len(race.hands[rider.seat]) <= rules.hand.size + rider.talents.cards
            assert 0 <= rider.velocity <= rules.speed.top
            assert 1 <= rider.gear <= 3
            assert 0 <= rider.stamina <= 10
            assert 0 <= rider.integrity <= 10
            assert 0 <= rider.adrenaline <= rules.dashboard.adrenaline
            assert 0 <= rider.heat <= rules.heat.tolerance + rider.talents.tolerance
            assert (rider.stamina and rider.integrity) or rider.status != "riding"
            assert not (rider.down and rider.velocity)
            assert not race.under(rider).chasm
            assert race.under(rider).finish or rider.status != "finished"
            assert race.phase != "dial" or not (rider.drafting or rider.roosted)
            assert race.phase != "dial" or rider.slingshot <= rules.draft.chase
            assert rider.wipeouts or rider.drafting or rider.played or not rider.slingshot
        if self.edition > 1:
            assert all(len(it.faces) <= 3 for it in race.events if isinstance(it, events.Rolled))
        assert cards == {card: kind.count for card, kind in rules.cards.items()}
        assert cards.total() == 100
        laid = [token for token in race.tokens.values() if token not in (None, "ramp")]
        assert sum(race.bag.values()) + len(laid) == 30
        assert min(*race.bag.values(), *race.deck.values(), race.move.left) >= 0
        assert race.question or not race.move.todo

    def with_other_secrets(self, race, knowers, rng):
        race = race.copy()
        others = [seat for seat in range(len(race.riders)) if seat not in knowers]
        unseen = [*Counter(race.deck).elements(), *(c for s in others for c in race.hands[s])]
        rng.shuffle(unseen)
        for seat in others:
            race.hands[seat] = tuple(sorted(unseen.pop() for _ in race.hands[seat]))
            if race.dials[seat]:
                race.dials[seat] = None
                race.dials[seat] = rng.choice(self.game.actions(race, seat))
        race.deck = dict(Counter(unseen))
        return race

    def landmark(self, event):
        match event:
            case events.Changed(cause="draft"):
                return "draft"
            case events.Changed(stat="velocity", to=velocity) if velocity >= 7:
                return "high" if velocity < 10 else "terminal"
            case events.Slung(cause=cause):
                return f"slung by {cause}"
            case events.Mishap(kind=kind):
                return kind
        return super().landmark(event)
