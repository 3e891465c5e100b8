"""A seat's decision, as choices with their costs, odds and reasons."""

from collections.abc import Sequence
from itertools import chain, combinations

from msgspec.structs import replace

from downhill.engine.odds import pass_chance
from downhill.games.downhill.mountain.hexes import WAYS
from downhill.games.downhill.rules.actions import Action, Decline, Play, Scrub, Step
from downhill.games.downhill.rules.decisions import legal_actions, refusal
from downhill.games.downhill.rules.drafting import just_ahead
from downhill.games.downhill.rules.events import Changed, Launched, Moved, Rolled, Roosted
from downhill.games.downhill.rules.hazards import hazard_need
from downhill.games.downhill.rules.lookahead import with_luck
from downhill.games.downhill.rules.plays import card_refusal, play_refusal
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.ruleset import Card, Ruleset
from downhill.games.downhill.rules.stamina import can_spend
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.rules.view import View, imagine
from downhill.games.downhill.rules.vocabulary import GAUGES
from downhill.games.downhill.table import choices
from downhill.games.downhill.table.face_down import other_endings
from downhill.games.downhill.table.forecast import (
    forecast,
)
from downhill.games.downhill.table.lines import (
    Line,
    extend,
    holding_the_lane,
    lines_played,
    sensible_lines,
    standing_start,
)
from downhill.games.downhill.table.next_corner import next_corner
from downhill.games.downhill.table.offers import offers
from downhill.games.downhill.table.questions import paddock_prompt, question_prompt
from downhill.games.downhill.table.settings import dial_prompt
from downhill.games.downhill.table.wheels import Tows, Wheels
from downhill.games.downhill.table.wording import changes_text


def prompt(view: View) -> choices.Prompt:
    race = imagine(view)
    hazards = race.rules.lookups.hazards
    needs = {it: hazard_need(race.rules, race.weather, view.me.talents, it) for it in hazards}
    odds = {hazard: pass_chance(1, need) for hazard, need in needs.items()}
    legal = () if view.dial else legal_actions(race, view.me.seat)
    return replace(_decision(race, view.me.seat, legal), hand=view.hand, hazard_odds=odds)


def _decision(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    if not legal:
        return choices.WaitPrompt()
    if race.question:
        return question_prompt(race, race.question, legal)
    by_phase = {"paddock": paddock_prompt, "dial": dial_prompt, "cards": _cards, "move": _move}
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
        return None if _worth_a_look(view) else Play()
    return None


def _worth_a_look(view: View) -> bool:
    """Return whether the hand holds a card to play, or one that might sensibly be discarded."""
    lookups = view.rules.lookups
    reserves = [card for card in view.hand if card not in lookups.played_at["strain"]]
    return len(set(reserves)) < len(reserves) or not lookups.before_the_move.isdisjoint(reserves)


def _forced_to_the_end(race: Race) -> bool:
    while len(actions := legal_actions(race, race.move.seat)) == 1:
        race = with_luck(race, race.move.seat, actions[0])
    return not actions


def _cards(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    plays = [play for play in legal if isinstance(play, Play) and not play.discard]
    rider, hand = race.riders[seat], race.hands[seat]
    refusals = {card: card_refusal(race, rider, card) for card in hand}
    playable = [card for card in hand if not refusals[card]]
    sizes = range(1, race.rules.hand.plays + 1)
    sets = dict.fromkeys(cards for size in sizes for cards in combinations(playable, size))
    reasons = {cards: play_refusal(race, rider, Play(cards)) for cards in sets}
    ahead = [rival.seat for rival in just_ahead(race, rider)]
    return choices.CardsPrompt(
        plays=[_card_play(race, seat, it) for it in plays],
        refusals=refusals,
        refused_plays=[choices.RefusedPlay(cards, why) for cards, why in reasons.items() if why],
        passes={it: ahead * bool(it in playable and race.rules.cards[it].slingshot) for it in hand},
        most=race.rules.hand.plays,
    )


def _card_play(race: Race, seat: int, play: Play) -> choices.CardPlay:
    then = with_luck(race, seat, play)
    before, after = race.riders[seat], then.riders[seat]
    gauges = {it: by for it in GAUGES if (by := getattr(after, it) - getattr(before, it))}
    hits = []
    for event in then.events:
        if isinstance(event, Roosted):
            lost = f"loses a slingshot of {event.slingshot}"
            hits.append(choices.Hit(event.seat, lost if event.slingshot else "takes the dirt"))
        elif isinstance(event, Changed) and event.seat != seat:
            hits.append(choices.Hit(event.seat, f"takes {changes_text([(event.stat, event.by)])}"))
    return choices.CardPlay(play, forecast(then, seat), gauges, hits)


def _move(race: Race, seat: int, legal: Sequence[Action]) -> choices.Prompt:
    rider, start, lines = race.riders[seat], standing_start(race), sensible_lines(race)
    open_ways = {action.way for action in legal if isinstance(action, Step)}
    refused: dict[Action, int | None] = {
        Step(way): race.under(rider).steps.get(way) for way in WAYS if way not in open_ways
    }
    if rider.velocity >= race.rules.steering.terminal and Scrub() not in legal:
        refused[Scrub()] = None
    wheels = Wheels(race)
    by_hex = {hex: [_line(race, line, wheels) for line in lines[hex]] for hex in lines}
    hold = _line(race, holding_the_lane(race), wheels)
    return choices.MovePrompt(
        offers=offers(hold, chain(*by_hex.values()), last_round=flag_is_out(race)),
        lines=by_hex,
        steps=[_line(race, extend(start, action), wheels) for action in legal],
        refusals=[
            choices.RefusedStep(it, to, refusal(race, seat, it)) for it, to in refused.items()
        ],
    )


def _line(race: Race, line: Line, wheels: Wheels) -> choices.LineChoice:
    before, then = race.riders[race.move.seat], line.rider
    path = [event for event in line.events if isinstance(event, Moved)]
    unseen = [it for it in path if race.track.hexes[it.hex].spot and it.hex not in race.tokens]
    tows = wheels.at(then) if line.complete and line.branches else Tows()
    stops_here = line.actions == (Decline(),)
    choice = choices.LineChoice(
        hex=line.hex,
        actions=line.in_one_click,
        complete=line.complete,
        finishes=then.status == "finished",
        hexes_left=race.track.hexes_left[then.hex],
        odds=line.odds,
        velocity=then.velocity,
        stamina=then.stamina - before.stamina,
        heat=then.heat - before.heat,
        cards=then.played[len(before.played) :],
        path=path,
        checks=_checks(line),
        jumps=sum(isinstance(event, Launched) for event in line.events),
        contacts=list(line.bumps),
        face_down=len(unseen),
        unridden=race.move.left if stops_here else line.race.move.left * line.complete,
        wheel=tows.taken,
        tows=tows.given,
        next_corner=next_corner(race.track, then) if line.branches else None,
        otherwise=other_endings(race, line),
    )
    price = lines_played(race.rules, choice.cards) * race.rules.steering.strain_stamina
    if price and line.branches and can_spend(then, price) and _is_even_swap(race, choice.cards):
        choice.keeping_lines = _keeping_lines(race.rules, choice, price)
    return choice


def _is_even_swap(race: Race, cards: tuple[Card, ...]) -> bool:
    """Return whether paying in Stamina, and not by card, would change nothing else on the line."""
    effects = (race.rules.cards[card] for card in cards)
    return not any(
        it.gauges or (it.when == "strain" and (it.control or it.trick or it.apex)) for it in effects
    )


def _keeping_lines(rules: Ruleset, paid: choices.Payment, price: int) -> choices.Payment:
    """Return the payment with that much Stamina in place of its Line cards."""
    other = paid.otherwise
    return choices.Payment(
        actions=[replace(it, line=False) if isinstance(it, Step) else it for it in paid.actions],
        cards=tuple(card for card in paid.cards if rules.cards[card].when != "strain"),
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
