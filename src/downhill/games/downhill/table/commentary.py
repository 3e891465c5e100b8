"""Every event in words, with the rule behind it."""

from collections.abc import Sequence

from downhill.engine.game import Event
from downhill.games.downhill.rules import events as ev
from downhill.games.downhill.rules.actions import Dial
from downhill.games.downhill.rules.ruleset import Ruleset
from downhill.games.downhill.rules.view import View
from downhill.games.downhill.table.rivalry import shows_rivalry
from downhill.games.downhill.table.wording import hex_count, token_name, weather_text
from downhill.plugin.presenter import Note

CAUSES: dict[ev.Cause, tuple[str, str]] = {
    "start": ("starting order", "set-up"),
    "weather": ("weather gauge", "weather"),
    "gear": ("dial", "the-dial"),
    "coast": ("coasting", "the-dial"),
    "pedal": ("pedalling", "the-dial"),
    "push": ("pushing", "the-dial"),
    "brake": ("braking", "brakes-and-heat"),
    "draft": ("drafting", "drafting"),
    "chase": ("the chase", "drafting"),
    "last": ("last place", "adrenaline"),
    "recovery": ("recovery", "athletes"),
    "cooling": ("brakes cooling", "brakes-and-heat"),
    "overheat": ("overheated brakes", "brakes-and-heat"),
    "blowout": ("blowout", "brakes-and-heat"),
    "cards": ("cards", "cards"),
    "slope": ("slope", "slopes"),
    "shift": ("lane shift", "steering"),
    "corner": ("corner", "steering"),
    "hairpin": ("hairpin", "steering"),
    "terminal": ("corner at Terminal", "steering"),
    "scrub": ("emergency scrub", "brakes-and-heat"),
    "wall-hit": ("wall hit", "drifts-and-wall-hits"),
    "save": ("Save", "drifts-and-wall-hits"),
    "wipeout": ("wipeout", "wipeouts"),
    "crash": ("catastrophic crash", "wipeouts"),
    "chasm": ("chasm", "wipeouts"),
    "ramp": ("ramp", "ramps-and-tricks"),
    "trick": ("trick", "ramps-and-tricks"),
    "check": ("check passed at speed", "adrenaline"),
    "reroll": ("re-roll", "adrenaline"),
    "contact": ("contact", "contact"),
}
_MISHAPS: dict[ev.MishapKind, tuple[str, str]] = {
    "gear-failure": ("has a gear failure: the push adds nothing and the gear sticks", "the-dial"),
    "overheat": ("overheats the brakes", "brakes-and-heat"),
    "brake-failure": ("has a brake failure: no braking until after next round", "brakes-and-heat"),
    "drift": ("drifts wide {}", "drifts-and-wall-hits"),
    "bogged": ("bogs down {}, and the move ends", "hazards"),
    "stumble": ("stumbles {}", "hazards"),
    "wall-hit": ("hits the wall {}", "drifts-and-wall-hits"),
    "wipeout": ("wipes out {}", "wipeouts"),
    "crash": ("crashes badly {}", "wipeouts"),
}
_WHERE: dict[ev.Cause, str] = {
    "shift": "in a lane shift",
    "corner": "in the corner",
    "hairpin": "in the hairpin",
    "terminal": "in a turn at Terminal",
    "blowout": "with a blowout",
    "chasm": "in the chasm",
    "trick": "on the landing",
    "contact": "in the collision",
}
_PLACES = ("first", "second", "third", "fourth", "fifth")


def tell(event: Event, view: View, names: Sequence[str]) -> Note | None:
    rules = view.rules
    match event:
        case ev.RoundBegan(round):
            return Note(f"Round {round}", rule="a-round", tone="heading")
        case ev.WeatherSet(weather):
            effect = weather_text(rules, rules.weathers[weather])
            return Note(f"Weather: {rules.weathers[weather].name}. {effect}", rule="weather")
        case ev.TurnedUp(hex, token):
            found = f"Turned up on {view.track.hexes[hex].name}: {token_name(rules, token)}"
            return Note(found, rule="the-mountain", tone="detail")
        case ev.Declared(seat, dial):
            return Note(f"dials {dial_text(dial)}", seat, "the-dial", routine=True)
        case ev.SatOut(seat):
            return Note("loses this round getting up", seat, "wipeouts")
        case ev.Played(seat, card):
            text = f"plays {rules.cards[card].name}"
            if rules.cards[card].when == "wall":
                return Note(text, seat, "cards", "good")
            if rules.cards[card].when == "before-move":
                # Folded away, it would leave a change on a dashboard unexplained.
                return Note(text, seat, "cards", routine=not rules.cards[card].gauges)
            return Note(text, seat, "cards", "detail")
        case ev.Discarded(seat, card):
            return Note(f"discards {rules.cards[card].name}", seat, "cards", "detail")
        case ev.Reshuffled():
            return Note("The discards become the new deck", rule="cards", tone="detail")
        case ev.MoveBegan(seat, distance):
            optional = shows_rivalry(rules) and view.riders[seat].slingshot > 0
            hexes = f"rides {'up to ' * optional}{hex_count(distance)}"
            return Note(hexes if distance else "stands still", seat, "a-round", routine=True)
        case ev.Launched(seat, air):
            flight = f"flies over {hex_count(air)}"
            return Note("launches off the ramp", seat, "ramps-and-tricks", "good", sums=flight)
        case ev.Tried(seat, trick):
            return Note(f"tries a {rules.tricks[trick].name}", seat, "ramps-and-tricks")
        case ev.Collided(seat, rival):
            return Note(f"collides with {names[rival]}", seat, "contact", "bad")
        case ev.FreeAir(seat, more):
            return Note(f"gets free air: +{hex_count(more)}", seat, "ramps-and-tricks", "good")
        case ev.HeldUp(seat, rival, lost):
            held = f"is held up behind {names[rival]}, and loses {hex_count(lost)}"
            return Note(held, seat, "contact", "bad")
        case ev.Slung():
            return _slingshot(event, view, names)
        case ev.Roosted(seat, rival, slingshot):
            text = f"takes a faceful of dirt from {names[rival]}"
            return Note(text + ", and loses the slingshot" * bool(slingshot), seat, "cards", "bad")
        case ev.Rolled():
            return _roll(event, rules)
        case ev.Changed():
            return _change(event, rules)
        case ev.Mishap():
            return _mishap(event, view)
        case ev.Finished(seat, place):
            crossing = f"crosses the line {_PLACES[place - 1]}"
            return Note(crossing, seat, "the-finish-and-the-ledger", "good")
        case ev.Retired(seat, "left-behind"):
            text = "is left behind in the first sector, and has no time"
            return Note(text, seat, "the-finish-and-the-ledger", "bad")
        case ev.Retired(seat, cause):
            why = "out of time" if cause == "time" else f"no {cause.title()} left"
            return Note(f"is out of the race: {why}", seat, "wipeouts", "bad")
    return _tell_mode_event(event, view)


def _tell_mode_event(event: Event, view: View) -> Note | None:
    meet, mode = view.meet, view.meet.mode
    match event:
        case ev.LegBegan(leg):
            what = f"{'Run' if mode == 'heats' else 'Stage'} {leg + 1} of {len(meet.tracks)}"
            return Note(f"{what}: {view.track.blueprint.name}", rule=mode, tone="heading")
        case ev.Placed(seat, place, time, points):
            text = "has no time" if time is None else f"is {_PLACES[place - 1]} with {time} s"
            scored = "" if points is None else f": {points} point{'s' * (points != 1)}"
            return Note(text + scored, seat, mode)
        case ev.Injured(seat, stamina):
            return Note(f"is injured, and starts with {stamina} Stamina", seat, mode, "bad")
        case ev.Healed(seat):
            return Note("heals", seat, mode, "good")
        case ev.Upgraded(seat, upgrade):
            return Note(f"takes {view.rules.upgrades[upgrade].name}", seat, mode, "good")
        case ev.Eliminated(seat, sector):
            name = view.track.blueprint.sectors[sector].name
            return Note(f"is last through {name}, and is out", seat, mode, "bad")
        case ev.Split(seat, sector, seconds, gap):
            text = f"clocks {seconds:.1f} s through {view.track.blueprint.sectors[sector].name}"
            if gap:
                text += f", {abs(gap):.1f} s {'behind' if gap > 0 else 'ahead of'} the ghost"
            return Note(text, seat, mode, "good" if gap and gap < 0 else "plain")
    return None


def dial_text(dial: Dial) -> str:
    """
    >>> dial_text(Dial(2, "push", 3))
    'gear 2, push 3'
    """
    return f"gear {dial.gear}, {dial.effort} {dial.amount or ''}".rstrip()


def cause_of(rules: Ruleset, cause: ev.Cause) -> tuple[str, str]:
    """Return a cause in words, and its place in the rulebook."""
    return CAUSES.get(cause) or (token_name(rules, cause), "hazards")


def _where(rules: Ruleset, cause: ev.Cause) -> str | None:
    if hazard := rules.hazards.get(cause):
        return f"{'in' if hazard.failure == 'bog' else 'on'} the {token_name(rules, cause)}"
    return _WHERE.get(cause)


def _slingshot(slung: ev.Slung, view: View, names: Sequence[str]) -> Note | None:
    if not shows_rivalry(view.rules):
        return None  # It is only the draft's extra hex, which the dial has told of.
    more = f"up to {hex_count(slung.hexes)} more"
    if slung.rival is None:
        return Note(f"gives chase with a slingshot: {more}", slung.seat, "drafting", "good")
    if slung.cause == "cards":
        return Note(f"pulls out to pass {names[slung.rival]}: {more}", slung.seat, "cards", "good")
    text = f"slingshots off the wheel of {names[slung.rival]}: {more}"
    return Note(text, slung.seat, "drafting", "good")


def _mishap(mishap: ev.Mishap, view: View) -> Note:
    text, rule = _MISHAPS[mishap.kind]
    text = text.format(_where(view.rules, mishap.cause) or f"({CAUSES[mishap.cause][0]})")
    falls = mishap.kind in ("wipeout", "crash")
    cost = f"+{view.rules.ledger.wipeout} s and a lost round" * falls
    return Note(text, mishap.seat, rule, "bad", routine=mishap.kind == "drift", sums=cost)


def _roll(roll: ev.Rolled, rules: Ruleset) -> Note:
    cause, rule = cause_of(rules, roll.cause)
    faces = " ".join(map(str, roll.faces))
    if roll.seat is None:
        outcome = "it holds" if roll.failed else "it is rolled again"
        text = f"A new sector: the weather die shows {faces} ({roll.need}+ shifts it), so {outcome}"
        return Note(text, rule=rule, tone="detail")
    if roll.need is None:
        return Note(f"rolls {faces} ({cause})", roll.seat, rule, "detail")
    sums = f"rolls {faces}, needing {max(roll.need, 1)}+"
    # A failure, or a trick that is landed, has an event of its own to say what came of it.
    where = _where(rules, roll.cause)
    if roll.failed or not where or roll.cause == "trick":
        verdict = "failed" if roll.failed else "passed"
        return Note(f"{sums} ({cause}): {verdict}", roll.seat, rule, "detail")
    return Note(f"keeps control {where}", roll.seat, rule, "good", routine=True, sums=sums)


def _change(change: ev.Changed, rules: Ruleset) -> Note | None:
    cause, rule = cause_of(rules, change.cause)
    if change.stat == "trick_seconds":
        return Note(f"lands it: −{change.by} s", change.seat, rule, "good")
    if change.stat == "gear":
        drop = Note(f"gear {change.to} ({cause})", change.seat, rule, "detail")
        return None if change.cause == "gear" else drop
    by = f"{change.by:+}".replace("-", "−")
    return Note(
        f"{by} {change.stat.title()}, now {change.to} ({cause})", change.seat, rule, "detail"
    )
