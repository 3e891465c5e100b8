"""The choices between two legs, in words."""

from collections.abc import Sequence

from downhill.games.downhill.rules import paddock
from downhill.games.downhill.rules.actions import Action, Heal, Ready, Upgrade
from downhill.games.downhill.rules.state import Race
from downhill.games.downhill.table.choices import PaddockChoice, PaddockPrompt, Prompt
from downhill.games.downhill.table.wording import talents_text


def paddock_prompt(race: Race, seat: int, legal: Sequence[Action]) -> Prompt:
    every: list[Action] = [*map(Upgrade, race.rules.upgrades), Heal()]
    shown = legal if Ready() in legal else every
    choices = []
    for action in shown:
        name, text = describe_choice(race, action)
        refusal = None if action in legal else paddock.refusal(race, seat, action)
        choices.append(PaddockChoice(action, name, text, refusal))
    title = "Ready to go again?" if Ready() in legal else "Take an upgrade, or heal"
    return PaddockPrompt(title, choices)


def describe_choice(race: Race, action: Action) -> tuple[str, str]:
    if isinstance(action, Upgrade):
        upgrade = race.rules.upgrades[action.name]
        return upgrade.name, talents_text(race.rules, upgrade.talents)
    if isinstance(action, Heal):
        return "Heal", f"Start with all {race.rules.dashboard.stamina} Stamina again."
    return "Back to the top", "Fresh legs, a new hand and new tokens."
