"""Thin Ice at the table: a presenter, and one optional part, a bot."""

from collections.abc import Sequence
from random import Random

from msgspec import Struct

from downhill.engine.game import Event
from downhill.engine.odds import outcomes
from downhill.games.example.rules import SHORE, Lake, Rest, Rested, Skate, Skated, ThinIce, skate
from downhill.plugin.plugin import AnyPlugin, BotKind, Plugin
from downhill.plugin.presenter import BaseBoard, Note, Presenter

GAME = ThinIce()


class Choice(Struct):
    action: Skate | Rest
    name: str
    splash: float = 0


def board(lake: Lake) -> BaseBoard:
    return BaseBoard(title="Thin Ice")


def scene(lake: Lake) -> Lake:
    return lake


def prompt(lake: Lake) -> list[Choice]:
    return [_choice(lake, action) for action in GAME.actions(lake, lake.viewer)]


def _choice(lake: Lake, action: Skate | Rest) -> Choice:
    if isinstance(action, Rest):
        return Choice(action, f"Rest, and plant your flag on {lake.square}")
    moves = outcomes(lambda chance: skate(lake, action.dice, chance))
    splash = sum(p for p, move in moves if move.splash)
    return Choice(action, "Roll 1 die" if action.dice == 1 else f"Roll {action.dice} dice", splash)


def tell(event: Event, lake: Lake, names: Sequence[str]) -> Note | None:
    match event:
        case Rested(seat):
            return Note(f"rests on {lake.flags[seat]}", seat)
        case Skated(seat, faces, to, splash):
            roll = f"rolls {' + '.join(map(str, faces))}"
            if splash:
                return Note(f"{roll}: splash! Back to {lake.flags[seat]}", seat, tone="bad")
            return Note(f"{roll} and reaches {'the shore' if to == SHORE else to}", seat)
    return None


class Steady:
    def choose(self, view: Lake, actions: Sequence[Skate | Rest], rng: Random) -> Skate | Rest:
        return Rest() if view.square >= view.flags[view.turn] + 10 else Skate(2)


PLUGIN: AnyPlugin = Plugin(
    name="Thin Ice",
    about="Roll one to three dice to skate, as often as you dare, and rest to plant your flag. "
    "A hole, or two dice alike, sends you back to it. The first across the lake wins.",
    game=GAME,
    # No event shows a secret, so a rest can be undone.
    presenter=Presenter(
        board=board, scene=scene, prompt=prompt, tell=tell, reveals=lambda events: False
    ),
    bots={"steady": BotKind(Steady, "Rolls two dice, and rests once it has gained ten squares.")},
)
