"""Put a sled on a small hill, and play its turns with scripted dice."""

from pathlib import Path

from msgspec.structs import replace

from downhill.engine.chance import ScriptedChance
from downhill.engine.game import MASTER
from downhill.games.toboggan.arranging import settings_for
from downhill.games.toboggan.course.files import parse_course
from downhill.games.toboggan.game import Setup, Toboggan
from downhill.games.toboggan.rules.actions import Roll, Speed
from downhill.games.toboggan.rules.events import Checked
from downhill.games.toboggan.rules.rulings import box_at
from downhill.games.toboggan.rules.settings import Driver
from downhill.games.toboggan.rules.state import State
from downhill.games.toboggan.rules.turns import action_for

GAME = Toboggan()
COURSES = Path(__file__).parent / "courses"


class Hill:
    """Rows are split by slashes. Every driver rolls d20 + 4, and seat 0 is `me`."""

    def __init__(self, text, at=None, sleds=1, real_dice=False, **sled):
        layout = parse_course(text.replace("/", "\n").encode(), "test")
        setup = Setup(layout, (Driver(3, 2),) * sleds, settings_for(layout), real_dice)
        chase = GAME.start(setup, ScriptedChance([]))[0].now
        if at:
            sled["box"] = box_at(chase.course, *at)
        self.state = State(chase.with_sled(replace(chase.sleds[0], **sled)))
        self.events = []

    @property
    def chase(self):
        return self.state.now

    @property
    def me(self):
        return self.chase.sleds[0]

    @property
    def place(self):
        return self.chase.course.place(self.me.box)

    @property
    def need(self):
        return next(event.need for event in self.events if isinstance(event, Checked))

    def do(self, *actions, luck=(), seat=None):
        script = ScriptedChance(luck)
        for action in actions:
            who = self.chase.up if seat is None else seat
            self.state, self.events = GAME.apply(self.state, who, action, script)
        assert not script.unused, "The rules didn't call for all of the scripted luck."
        return self

    def turn(self, speed, ways, roll=20, *more_luck):
        return self.do(Speed(speed), *map(action_for, ways), Roll(), luck=[(roll,), *more_luck])

    def rule(self, ruling):
        return self.do(ruling, seat=MASTER)
