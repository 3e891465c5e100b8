"""The choices that interrupt a step or fall between two legs, in words and with their odds."""

from collections.abc import Sequence

from downhill.games.downhill.rules import paddock
from downhill.games.downhill.rules.actions import (
    Action,
    Contact,
    Decline,
    Heal,
    Ready,
    Reroll,
    Save,
    Trick,
    Upgrade,
)
from downhill.games.downhill.rules.cards import card_for
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.contact import contact_check, held_up, other_in_contact
from downhill.games.downhill.rules.crashes import wall_damage, wall_velocity, wipeout_costs
from downhill.games.downhill.rules.gauges import gauges_after
from downhill.games.downhill.rules.jumps import (
    free_air,
    nothing_to_lose,
    trick_check,
    trick_prize,
)
from downhill.games.downhill.rules.position import flag_is_out
from downhill.games.downhill.rules.state import Check, Question, Race, Rider
from downhill.games.downhill.rules.velocity import band, capped
from downhill.games.downhill.table.aftermath import falls_after_landing, forced_fall
from downhill.games.downhill.table.choices import (
    Answer,
    PaddockChoice,
    PaddockPrompt,
    Prompt,
    QuestionPrompt,
)
from downhill.games.downhill.table.commentary import cause_of
from downhill.games.downhill.table.rivalry import shows_rivalry
from downhill.games.downhill.table.wording import changes_text, hex_count, talents_text


def question_prompt(race: Race, question: Question, legal: Sequence[Action]) -> QuestionPrompt:
    rider = race.riders[question.seat]
    save = card_for(race, rider, "wall")
    offer = f" Play your {race.rules.cards[save].name}?" if save else ""
    title, rule = {
        "trick": ("You're in the air! Try a trick?", "ramps-and-tricks"),
        "reroll": ("That roll failed. Roll it again?", "adrenaline"),
        "save": (f"You're hitting the wall.{offer}", "drifts-and-wall-hits"),
        "contact": ("Contact! How do you stay up?", "contact"),
    }[question.about]
    answers = [Answer(it, *describe_answer(race, rider, question, it)) for it in legal]
    neutral = legal.index(Contact(pay=True) if question.about == "contact" else Decline())
    prompt = QuestionPrompt(question.about, title, rule, answers, neutral)
    if tricks := [it for it in answers if isinstance(it.action, Trick) and it.chance]:
        warnings = falls_after_landing(race, [it.action for it in tricks])
        for answer, warning in zip(tricks, warnings, strict=True):
            answer.warning = warning
        prompt.free_air = free_air(race)
        prompt.hexes_ahead += race.move.left * any(warnings)
    if question.about == "contact" and rider.seat == race.move.seat:
        for answer in answers:
            answer.warning = forced_fall(race, answer.action)
    if question.about == "contact" and shows_rivalry(race.rules):
        rival = other_in_contact(race, rider)
        prompt.rival, prompt.lead = rival.seat, _how_they_met(race, rider, rival)
    return prompt


def _how_they_met(race: Race, rider: Rider, rival: Rider) -> str:
    who = "You ride into them" if rider.seat == race.move.seat else "They ride into you"
    if not race.rules.contact.for_tired:
        return f"{who}."
    return f"{who}. You have {rider.stamina} Stamina to their {rival.stamina}."


def describe_answer(
    race: Race, rider: Rider, question: Question, action: Action
) -> tuple[str, str, float | None]:
    """Return an answer's label, what it costs or gives, and its chance of success."""
    rules = race.rules
    if isinstance(action, Trick):
        return _try_a_trick(race, rider, action.name)
    if isinstance(action, Contact):
        return _brace(race, rider) if action.pay else _roll_for_it(race, rider)
    if failed := question.check:
        if isinstance(action, Reroll):
            cost = f"Spend {reroll_cost(rules, rider.talents)} Adrenaline."
            return "Roll again", f"{cost} {_needs(failed)}", failed.odds
        cause, _ = cause_of(rules, failed.cause)
        return "Let it stand", f"Keep the Adrenaline and fail ({cause}).", None
    if isinstance(action, Save) and (card := card_for(race, rider, "wall")):
        velocity = wall_velocity(rules, rider.velocity, saved=True)
        after = gauges_after(rules, rider, (card,)).items()
        extra = changes_text((gauge, to - getattr(rider, gauge)) for gauge, to in after)
        detail = f"Stop at Velocity {velocity}, with no damage." + f" {extra}." * bool(extra)
        return f"Play {rules.cards[card].name}", detail, None
    if question.about == "save":
        stamina = min(rider.stamina, rules.wall.stamina)
        integrity = min(rider.integrity, wall_damage(rules, rider.talents))
        costs = f"gear 1, −{stamina} Stamina, −{integrity} Integrity"
        return "Take the hit", f"Velocity {wall_velocity(rules, rider.velocity)}, {costs}.", None
    return "No trick", "Just land it.", 1.0


def _try_a_trick(race: Race, rider: Rider, name: str) -> tuple[str, str, float]:
    rules, check = race.rules, trick_check(race, rider, name)
    trick = rules.tricks[name]
    more, less = rules.ramp.under_the_flag * flag_is_out(race), nothing_to_lose(race, rider)
    changes = (
        f"{more} more, as a rival is over the line" * bool(more),
        f"{less} less, since your wipeout" * bool(less),
    )
    why = "; ".join(filter(None, changes))
    needs = _needs(check, f": {why}" * bool(why))
    if not check.odds:
        return trick.name, f"It can't land. {needs}", 0.0
    gain = capped(rules, rider.velocity + trick.boost) - rider.velocity
    extras = f", +{gain} Velocity" * (gain > 0)
    if free := free_air(race):
        extras += f", and free air: you must ride {hex_count(free)} more"
    prize = f"−{trick_prize(rules, rider.talents, name)} s{extras}"
    if race.meet.mode == "elimination":
        prize = f"Adrenaline{extras}, but seconds don't count here"
    miss = f"A miss is a catastrophic crash{_if_fatal(race, rider, catastrophic=True)}."
    return trick.name, f"{prize}. {needs} {miss}", check.odds


def _if_fatal(race: Race, rider: Rider, *, catastrophic: bool = False) -> str:
    """Return the words to add if a fall here would be a DNF."""
    stamina, integrity = wipeout_costs(race.rules, band(race.rules, rider.velocity), catastrophic)
    return ", and ends your race" * (stamina >= rider.stamina or integrity >= rider.integrity)


def _brace(race: Race, rider: Rider) -> tuple[str, str, float]:
    lost = held_up(race, rider)
    held = f", and be held up: lose {hex_count(lost)} of this move" * bool(lost)
    return "Brace", f"Spend {race.rules.contact.stamina} Stamina{held}.", 1.0


def _roll_for_it(race: Race, rider: Rider) -> tuple[str, str, float]:
    check = contact_check(race, rider)
    rules, rival = race.rules.contact, other_in_contact(race, rider)
    extras = (
        (rules.for_mover * (rider.seat == race.move.seat), "for riding into them"),
        (rules.for_tired * (rider.stamina < rival.stamina), "as you are the more tired"),
    )
    why = ", and ".join(f"{more} more {reason}" for more, reason in extras if more)
    needs = _needs(check, f": {why}" * bool(why))
    barge = "Barge through, and lose no ground. " * bool(held_up(race, rider))
    failing = f"Failing is a wipeout{_if_fatal(race, rider)}."
    return "Roll for it", f"{barge}{needs} {failing}", check.odds


def _needs(check: Check, why: str = "") -> str:
    dice = "one die" if check.dice == 1 else f"the best of {check.dice} dice"
    return f"Needs {max(check.need, 1)}+ on {dice}{why}."


def paddock_prompt(race: Race, seat: int, legal: Sequence[Action]) -> Prompt:
    every: list[Action] = [*map(Upgrade, race.rules.upgrades), Heal()]
    choices = []
    for action in legal if Ready() in legal else every:
        refusal = None if action in legal else paddock.refusal(race, seat, action)
        choices.append(PaddockChoice(action, *describe_choice(race, action), refusal))
    title = "Ready to go again?" if Ready() in legal else "Take an upgrade, or heal"
    return PaddockPrompt(title, choices)


def describe_choice(race: Race, action: Action) -> tuple[str, str]:
    if isinstance(action, Upgrade):
        upgrade = race.rules.upgrades[action.name]
        return upgrade.name, talents_text(race.rules, upgrade.talents)
    if isinstance(action, Heal):
        return "Heal", f"Start with all {race.rules.dashboard.stamina} Stamina again."
    return "Back to the top", "Fresh legs, a new hand and new tokens."
