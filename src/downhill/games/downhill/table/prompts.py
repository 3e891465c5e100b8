"""A seat's decision, as choices with their costs, odds and reasons."""

from collections.abc import Sequence

from msgspec.structs import replace

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import WAYS
from downhill.games.downhill.rules.actions import Action, Decline, Play, Scrub, Step
from downhill.games.downhill.rules.cards import BEFORE_THE_MOVE, card_refusal
from downhill.games.downhill.rules.decisions import legal_actions, refusal
from downhill.games.downhill.rules.dials import every_dial
from downhill.games.downhill.rules.events import Collided, Launched, Moved, Rolled
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.stamina import can_spend
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.table.face_down import other_endings
from downhill.games.downhill.table.forecast import dial_odds, draft_outlook, forecast
from downhill.games.downhill.table.lines import Line, extend, sensible_lines, standing_start
from downhill.games.downhill.table.paddock import paddock_prompt
from downhill.games.downhill.table.questions import question_prompt
from downhill.plugin.plugin import Json


def prompt(view: View) -> Json:
    """`kind` is `wait`, `dial`, `cards`, `move`, `question` or `paddock`."""
    race, seat = imagine(view), view.me.seat
    actions = () if view.dial else legal_actions(race, seat)
    if not actions:
        choices: Json = {"kind": "wait"}
    elif race.question:
        choices = question_prompt(race, race.question, actions)
    elif race.phase == "paddock":
        choices = paddock_prompt(race, seat, actions)
    elif race.phase == "dial":
        choices = _dials(race, seat, actions)
    elif race.phase == "cards":
        choices = _cards(race, seat, actions)
    else:
        choices = _move(race, seat, actions)
    return {"hand": view.hand, "dial": view.dial, **choices}


def obvious(view: View, actions: Sequence[Action]) -> Action | None:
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


def _dials(race: Race, seat: int, legal: Sequence[Action]) -> Json:
    rider, speed = race.riders[seat], race.rules.speed
    dials = []
    for dial in every_dial(speed.max_push, speed.max_brake + max(race.weather.max_brake, 0)):
        if dial not in legal:
            dials.append({"action": dial, "refusal": refusal(race, seat, dial)})
            continue
        odds = dial_odds(race, seat, dial)
        then = with_luck(race, seat, dial).riders[seat]
        dials.append(
            {
                "action": dial,
                "velocities": odds.velocities,
                "mishaps": odds.mishaps,
                "stamina": then.stamina - rider.stamina,
                "heat": then.heat - rider.heat,
                "forecast": forecast(odds.likeliest, seat),
                "draft": draft_outlook(race, seat, dial) if dial.effort == "draft" else None,
            }
        )
    return {"kind": "dial", "dials": dials}


def _cards(race: Race, seat: int, legal: Sequence[Action]) -> Json:
    rider = race.riders[seat]
    return {
        "kind": "cards",
        "refusals": {card: card_refusal(race, rider, card) for card in race.hands[seat]},
        "plays": [
            {"action": play, "forecast": forecast(with_luck(race, seat, play), seat)}
            for play in legal
            if isinstance(play, Play) and not play.discard
        ],
    }


def _move(race: Race, seat: int, legal: Sequence[Action]) -> Json:
    here = race.under(race.riders[seat])
    start = standing_start(race)
    refused: list[Action] = [
        Step(way) for way in WAYS if not any(isinstance(a, Step) and a.way == way for a in legal)
    ]
    if race.riders[seat].velocity >= race.rules.steering.terminal and Scrub() not in legal:
        refused.append(Scrub())
    return {
        "kind": "move",
        "lines": {
            hex: [_line(race, line) for line in lines]
            for hex, lines in sensible_lines(race).items()
        },
        "steps": [_line(race, extend(start, action)) for action in legal],
        "refusals": [
            {
                "action": action,
                "hex": here.steps.get(action.way) if isinstance(action, Step) else None,
                "refusal": refusal(race, seat, action),
            }
            for action in refused
        ],
    }


def _line(race: Race, line: Line) -> Json:
    before, then = race.riders[race.move.seat], line.rider
    actions = list(line.actions)
    if line.complete and line.race.move.left:
        actions.append(Decline())
    cards = then.played[len(before.played) :]
    lines_played = cards.count("line") * race.rules.steering.strain_stamina
    doomed = not line.branches
    keeps_cards = lines_played and not doomed and can_spend(then, lines_played)
    return {
        "hex": line.hex,
        "actions": actions,
        "actions_keeping_lines": [
            replace(action, line=False) if isinstance(action, Step) else action
            for action in actions
        ]
        if keeps_cards
        else None,
        "complete": line.complete,
        "finishes": then.status == "finished",
        "hexes_left": race.track.hexes_left[then.hex],
        "odds": line.odds,
        "velocity": then.velocity,
        "stamina": then.stamina - before.stamina,
        "heat": then.heat - before.heat,
        "cards": cards,
        "path": [{"hex": e.hex, "how": e.how} for e in line.events if isinstance(e, Moved)],
        "checks": _checks(line),
        "jumps": sum(isinstance(event, Launched) for event in line.events),
        "contacts": sum(isinstance(event, Collided) for event in line.events),
        "otherwise": other_endings(race, line),
    }


def _checks(line: Line) -> Json:
    """Each roll on the way. A Control check is made for the hex about to be entered."""
    checks = []
    for place, event in enumerate(line.events):
        if isinstance(event, Rolled) and event.need is not None:
            steering = event.cause in ("shift", "corner", "hairpin")
            around = line.events[place:] if steering else line.events[:place][::-1]
            hex = next((e.hex for e in around if isinstance(e, Moved)), line.hex)
            dice = len(event.faces)
            checks.append(
                {
                    "hex": hex,
                    "cause": event.cause,
                    "die": event.die,
                    "dice": dice,
                    "need": event.need,
                    "chance": pass_chance(dice, event.need),
                }
            )
    return checks
