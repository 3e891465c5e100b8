"""The choices that interrupt a step, in words and with their odds."""

from collections.abc import Sequence

from downhill.engine.odds import pass_chance
from downhill.games.downhill.rules.actions import Action, Contact, Reroll, Save, Trick
from downhill.games.downhill.rules.checks import reroll_cost
from downhill.games.downhill.rules.crashes import wall_damage
from downhill.games.downhill.rules.jumps import trick_check, trick_seconds
from downhill.games.downhill.rules.state import Question, Race, Rider
from downhill.games.downhill.rules.steering import control_dice
from downhill.games.downhill.table.choices import Answer, QuestionPrompt
from downhill.games.downhill.table.commentary import CAUSES


def question_prompt(race: Race, question: Question, legal: Sequence[Action]) -> QuestionPrompt:
    rider = race.riders[question.seat]
    title, rule = {
        "trick": ("You're in the air! Try a trick?", "ramps-and-tricks"),
        "reroll": ("That roll failed. Roll it again?", "adrenaline"),
        "save": ("You're hitting the wall. Play your Save?", "drifts-and-wall-hits"),
        "contact": ("Contact! How do you stay up?", "contact"),
    }[question.about]
    answers = [Answer(it, *describe_answer(race, rider, question, it)) for it in legal]
    return QuestionPrompt(question.about, title, rule, answers)


def describe_answer(
    race: Race, rider: Rider, question: Question, action: Action
) -> tuple[str, str, float | None]:
    """Return an answer's label, what it costs or gives, and its chance of success."""
    rules = race.rules
    if isinstance(action, Trick):
        trick, check = rules.tricks[action.name], trick_check(race, rider, action.name)
        gain = min(trick.boost, rules.speed.top - rider.velocity)
        boost = f", +{gain} Velocity" if gain > 0 else ""
        prize = f"−{trick_seconds(race, rider, action.name)} s{boost}"
        if race.meet.mode == "elimination":
            prize = f"Adrenaline{boost}, but seconds don't count here"
        detail = f"{prize}. {_needs(check.dice, check.need)} A miss is a catastrophic crash."
        return trick.name, detail, pass_chance(check.dice, check.need)
    if isinstance(action, Contact):
        if action.pay:
            return "Brace", f"Spend {rules.contact.stamina} Stamina.", 1.0
        dice = control_dice(race, rider, in_corner=race.under(rider).corner is not None)
        need = rules.contact.need
        return "Roll for it", f"{_needs(dice, need)} Failing is a wipeout.", pass_chance(dice, need)
    if failed := question.check:
        if isinstance(action, Reroll):
            cost = f"Spend {reroll_cost(race, rider)} Adrenaline."
            chance = pass_chance(failed.dice, failed.need)
            return "Roll again", f"{cost} {_needs(failed.dice, failed.need)}", chance
        return "Let it stand", f"Keep the Adrenaline and fail ({CAUSES[failed.cause][0]}).", None
    if isinstance(action, Save):
        velocity = min(rider.velocity, rules.wall.saved_velocity)
        return "Play Save", f"Stop at Velocity {velocity}, with no damage.", None
    if question.about == "save":
        wall = rules.wall
        velocity, stamina = min(rider.velocity, wall.velocity), min(rider.stamina, wall.stamina)
        costs = f"−{stamina} Stamina, −{min(rider.integrity, wall_damage(race, rider))} Integrity"
        return "Take the hit", f"Velocity {velocity}, gear 1, {costs}.", None
    return "No trick", "Just land it.", 1.0


def _needs(dice: int, need: int) -> str:
    return f"Needs {max(need, 1)}+ on {'one die' if dice == 1 else f'the best of {dice} dice'}."
