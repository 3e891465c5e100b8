"""A seat's decision, as choices with their costs, odds and reasons."""

from collections.abc import Sequence

from msgspec.structs import replace

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.blueprint import HAZARDS
from downhill.games.downhill.mountain.hexes import WAYS
from downhill.games.downhill.rules.actions import Action, Decline, Dial, Play, Scrub, Step
from downhill.games.downhill.rules.cards import BEFORE_THE_MOVE, card_refusal
from downhill.games.downhill.rules.decisions import legal_actions, refusal
from downhill.games.downhill.rules.dials import every_dial
from downhill.games.downhill.rules.events import Collided, Launched, Moved, Rolled
from downhill.games.downhill.rules.hazards import fails_on
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.stamina import can_spend
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.steering import control_dice
from downhill.games.downhill.rules.velocity import Band, band
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.table import choices
from downhill.games.downhill.table.face_down import other_endings
from downhill.games.downhill.table.forecast import dial_odds, draft_outlook, forecast
from downhill.games.downhill.table.lines import Line, extend, sensible_lines, standing_start
from downhill.games.downhill.table.paddock import paddock_prompt
from downhill.games.downhill.table.questions import question_prompt


def prompt(view: View) -> choices.Prompt:
    race = imagine(view)
    odds = {hazard: pass_chance(1, fails_on(race, view.me, hazard) + 1) for hazard in HAZARDS}
    legal = () if view.dial else legal_actions(race, view.me.seat)
    return replace(_decision(race, view.me.seat, legal), hand=view.hand, hazard_odds=odds)


def _decision(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    if not legal:
        return choices.WaitPrompt()
    if race.question:
        return question_prompt(race, race.question, legal)
    by_phase = {"paddock": paddock_prompt, "dial": _dials, "cards": _cards, "move": _move}
    return by_phase[race.phase](race, seat, legal)


def obvious(view: View, actions: Sequence[Action]) -> Action | None:
    """Return the one sensible action, or None if the rider has a real choice."""
    if view.phase == "paddock":
        return None  # People want to see the standings.
    if isinstance(actions[0], Step):
        return actions[0] if _forced_to_the_end(imagine(view)) else None
    if len(actions) == 1:
        return actions[0]
    if view.phase == "cards":
        # With nothing to play, a discard only makes sense for a second copy of a reserve card.
        reserves = [card for card in view.hand if card != "line"]
        if len(set(reserves)) == len(reserves) and not BEFORE_THE_MOVE.intersection(reserves):
            return Play()
    return None


def _forced_to_the_end(race: Race) -> bool:
    while len(actions := legal_actions(race, race.move.seat)) == 1:
        race = with_luck(race, race.move.seat, actions[0])
    return not actions


def _dials(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    speed = race.rules.speed
    dials: list[choices.Setting | choices.RefusedDial] = []
    for dial in every_dial(speed.max_push, speed.max_brake + max(race.weather.max_brake, 0)):
        if dial in legal:
            dials.append(_setting(race, seat, dial))
        else:
            dials.append(choices.RefusedDial(dial, refusal(race, seat, dial)))
    return choices.DialPrompt(dials)


def _setting(race: Race, seat: int, dial: Dial) -> choices.Setting:
    rider, then = race.riders[seat], with_luck(race, seat, dial).riders[seat]
    odds = dial_odds(race, seat, dial)
    ahead = forecast(odds.likeliest, seat)
    dice = control_dice(race, replace(rider, gear=dial.gear), in_corner=False)
    return choices.Setting(
        action=dial,
        velocities=odds.velocities,
        mishaps=odds.mishaps,
        stamina=then.stamina - rider.stamina,
        heat=then.heat - rider.heat,
        forecast=ahead,
        draft=draft_outlook(race, seat, dial) if dial.effort == "draft" else None,
        control_dice=dice if band(race.rules, ahead.velocity) >= Band.HIGH else None,
    )


def _cards(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    plays = [play for play in legal if isinstance(play, Play) and not play.discard]
    return choices.CardsPrompt(
        plays=[choices.CardPlay(it, forecast(with_luck(race, seat, it), seat)) for it in plays],
        refusals={card: card_refusal(race, race.riders[seat], card) for card in race.hands[seat]},
        most=race.rules.hand.plays,
    )


def _move(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    here = race.under(race.riders[seat])
    start = standing_start(race)
    refused: list[Action] = [
        Step(way) for way in WAYS if not any(isinstance(a, Step) and a.way == way for a in legal)
    ]
    if race.riders[seat].velocity >= race.rules.steering.terminal and Scrub() not in legal:
        refused.append(Scrub())
    lines = sensible_lines(race)
    return choices.MovePrompt(
        lines={hex: [_line(race, line) for line in lines[hex]] for hex in lines},
        steps=[_line(race, extend(start, action)) for action in legal],
        refusals=[
            choices.RefusedStep(
                it,
                here.steps.get(it.way) if isinstance(it, Step) else None,
                refusal(race, seat, it),
            )
            for it in refused
        ],
    )


def _line(race: Race, line: Line) -> choices.LineChoice:
    before, then = race.riders[race.move.seat], line.rider
    actions = list(line.actions)
    if line.complete and line.race.move.left:
        actions.append(Decline())
    choice = choices.LineChoice(
        hex=line.hex,
        actions=actions,
        complete=line.complete,
        finishes=then.status == "finished",
        hexes_left=race.track.hexes_left[then.hex],
        odds=line.odds,
        velocity=then.velocity,
        stamina=then.stamina - before.stamina,
        heat=then.heat - before.heat,
        cards=then.played[len(before.played) :],
        path=[event for event in line.events if isinstance(event, Moved)],
        checks=_checks(line),
        jumps=sum(isinstance(event, Launched) for event in line.events),
        contacts=sum(isinstance(event, Collided) for event in line.events),
        otherwise=other_endings(race, line),
    )
    price = choice.cards.count("line") * race.rules.steering.strain_stamina
    if price and line.branches and can_spend(then, price):
        choice.keeping_lines = _keeping_lines(choice, price)
    return choice


def _keeping_lines(paid: choices.Payment, price: int) -> choices.Payment:
    """Return the payment with that much Stamina in place of its Line cards."""
    other = paid.otherwise
    return choices.Payment(
        actions=[replace(it, line=False) if isinstance(it, Step) else it for it in paid.actions],
        cards=tuple(card for card in paid.cards if card != "line"),
        stamina=paid.stamina - price,
        otherwise=replace(other, stamina=other.stamina_keeping_lines) if other else None,
    )


def _checks(line: Line) -> list[choices.LineCheck]:
    """Return each roll on the way. A Control check is made for the hex about to be entered."""
    checks = []
    for place, event in enumerate(line.events):
        if isinstance(event, Rolled) and event.need is not None:
            steering = event.cause in ("shift", "corner", "hairpin")
            around = line.events[place:] if steering else line.events[:place][::-1]
            hex = next((e.hex for e in around if isinstance(e, Moved)), line.hex)
            chance = pass_chance(len(event.faces), event.need)
            checks.append(choices.LineCheck(hex, event.cause, chance))
    return checks
