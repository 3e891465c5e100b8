"""Which actions are legal, why the others aren't, and what each one does."""

from collections.abc import Sequence

from downhill.engine.chance import Chance
from downhill.games.downhill.rules import actions as act
from downhill.games.downhill.rules import paddock
from downhill.games.downhill.rules.brakes import scrub, scrub_refusal
from downhill.games.downhill.rules.cards import card_for, none_for, play_cards
from downhill.games.downhill.rules.checks import reroll
from downhill.games.downhill.rules.contact import stay_up
from downhill.games.downhill.rules.crashes import pay_for_wall_hit, play_save
from downhill.games.downhill.rules.dials import dial_refusal, legal_dials
from downhill.games.downhill.rules.jumps import land, try_trick
from downhill.games.downhill.rules.plays import legal_plays, play_refusal
from downhill.games.downhill.rules.position import end_move
from downhill.games.downhill.rules.rounds import deciders
from downhill.games.downhill.rules.state import Question, Race, Rider
from downhill.games.downhill.rules.steps import legal_steps, step_refusal, take_step


def legal_actions(race: Race, seat: int) -> Sequence[act.Action]:
    return decider_actions(race, seat) if seat in deciders(race) else ()


def decider_actions(race: Race, seat: int) -> Sequence[act.Action]:
    """Return the legal actions of a seat that is known to be a decider."""
    rider = race.riders[seat]
    if race.phase == "dial":
        return legal_dials(race, rider)
    if race.phase == "cards":
        return legal_plays(race, rider)
    if race.phase == "paddock":
        return paddock.choices(race, seat)
    if race.question:
        return _answers(race, rider, race.question)
    actions: Sequence[act.Action] = legal_steps(race, rider)
    if rider.velocity >= race.rules.steering.terminal:
        scrubs = act.Scrub(), act.Scrub(anchor=True)
        actions = [*actions, *(it for it in scrubs if not scrub_refusal(race, rider, it))]
    return [*actions, act.Decline()] if race.move.left <= race.move.spare else actions


def _answers(race: Race, rider: Rider, question: Question) -> list[act.Action]:
    match question.about:
        case "trick":
            return [act.Decline(), *map(act.Trick, race.rules.tricks)]
        case "reroll":
            return [act.Reroll(), act.Decline()]
        case "save":
            saved = card_for(race, rider, "wall")
            return [act.Save(), act.Decline()] if saved else [act.Decline()]
        case "contact":
            return [act.Contact(pay=True), act.Contact(pay=False)]


def refusal(race: Race, seat: int, action: act.Action) -> str:
    """Return why an illegal action is illegal."""
    if race.phase == "over":
        return "The race is over."
    if seat not in deciders(race):
        return f"Seat {seat} has nothing to decide now."
    rider = race.riders[seat]
    stage = race.question.about if race.question else race.phase
    reason = None
    match stage, action:
        case "dial", act.Dial() as dial:
            reason = dial_refusal(race, rider, dial)
        case "cards", act.Play() as play:
            reason = play_refusal(race, rider, play)
        case "paddock", _:
            reason = paddock.refusal(race, seat, action)
        case "move", act.Step() as step:
            reason = step_refusal(race, rider, step)
        case "move", act.Scrub() as emergency:
            reason = scrub_refusal(race, rider, emergency)
        case "move", act.Decline():
            reason = "The whole distance must be ridden."
        case "save", act.Save():
            reason = none_for(race, rider, "wall")
        case "trick", act.Trick():
            reason = f"The tricks are: {', '.join(race.rules.tricks) or 'none'}."
    return reason or f"That doesn't answer the decision at hand, which is: {stage}."


def resolve(race: Race, seat: int, action: act.Action, chance: Chance) -> None:
    """Carry out a legal action, as far as the next question or the end of the step."""
    rider = race.riders[seat]
    if race.question:
        question, race.question = race.question, None
        _answer(race, rider, question, action, chance)
    elif isinstance(action, act.Step):
        take_step(race, rider, action, chance)
    elif isinstance(action, act.Dial):
        race.dials[seat] = action
    elif isinstance(action, act.Play):
        play_cards(race, rider, action)
        race.turn += 1
    elif isinstance(action, act.Scrub):
        scrub(race, rider, action, chance)
    elif race.phase == "paddock":
        paddock.choose(race, seat, action)
    else:
        end_move(race, rider)
    move = race.move
    while move.todo and not race.question:
        stage, move.todo = move.todo[0], move.todo[1:]
        stage(race, race.riders[move.seat], chance)


def _answer(
    race: Race, rider: Rider, question: Question, action: act.Action, chance: Chance
) -> None:
    if question.check and isinstance(action, act.Reroll):
        reroll(race, rider, question.check, chance)
    elif question.check:
        question.check.on_fail(race, rider, chance)
    elif isinstance(action, act.Contact):
        stay_up(race, rider, action.pay, chance)
    elif isinstance(action, act.Trick):
        try_trick(race, rider, action.name, chance)
    elif isinstance(action, act.Save):
        play_save(race, rider)
    elif question.about == "save":
        pay_for_wall_hit(race, rider)
    else:
        land(race, rider, chance)
