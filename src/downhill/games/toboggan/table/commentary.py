"""Every event in words, with the rule behind it."""

from collections.abc import Sequence

from downhill.core.game import Event
from downhill.core.title import Note
from downhill.games.toboggan.rules import events as ev
from downhill.games.toboggan.rules.actions import Amend, Correct, Favour, Ruling
from downhill.games.toboggan.rules.check import Arrival
from downhill.games.toboggan.rules.settings import LABELS
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.table.wording import arrival_text, cause_text, signed

_ENDINGS = {
    "finished": "has made it!",
    "wrecked": "is wrecked",
    "buried": "is buried by the avalanche",
    "abandoned": "abandons the run",
}
_THE_END = "start-finish-and-avalanche"


def tell(event: Event, view: Chase, names: Sequence[str]) -> Note | None:
    course = view.course
    match event:
        case ev.TurnBegan(turn):
            return Note(f"Turn {turn}", rule="a-turn", tone="heading")
        case ev.SetOff(seat, route):
            aim = f"for {course.place(route.end)}"
            text = f"heads {aim} at speed {route.set_off}" if route.moves else "comes to a halt"
            return Note(text, seat, "a-turn")
        case ev.Stood(seat):
            return Note("stands still, and makes no check", seat, "a-turn")
        case ev.Modified(seat, cause, times, modifier):
            return Note(
                f"{signed(modifier)} {cause_text(cause, times).lower()}",
                seat,
                "modifiers",
                "detail",
            )
        case ev.Checked(seat, roll, need, dc, typed):
            verdict = "passed" if roll >= need else f"failed by {need - roll}"
            sums = f"{signed(dc - need)} makes {roll + dc - need} against DC {dc}".replace("-", "−")
            text = f"rolls {roll}{' on a real die' * typed}, and {sums}: {verdict}"
            return Note(text, seat, "the-check", "good" if roll >= need else "bad")
        case ev.Arrived(seat, box, speed, damage, structure, carried, hit) if (
            damage or carried or hit
        ):
            text = arrival_text(Arrival(box, speed, damage, carried, hit), damage + 1)
            left = f" ({structure} left)" * bool(damage)
            return Note(text + left, seat, "ramps-boulders-and-trees" if hit else "the-check")
        case ev.Hurt(seat, faces):
            dice = " + ".join(map(str, faces))
            return Note(f"takes {sum(faces)} damage ({dice})", seat, "ramps-boulders-and-trees")
        case ev.Ended(seat, status):
            return Note(_ENDINGS[status], seat, _THE_END, "good" if status == "finished" else "bad")
        case ev.Advanced(front):
            where = f"reaches row {front}" if front > 0 else "reaches the start line"
            rows = f"is {-front} row{'s' * (front != -1)} above the start"
            return Note(f"The avalanche {rows if front < 0 else where}", rule=_THE_END)
        case ev.Ruled(ruling):
            return Note(f"The game master {_ruling(ruling, names)}", rule="the-game-master")
    return None


def _ruling(ruling: Ruling, names: Sequence[str]) -> str:
    if isinstance(ruling, Amend):
        return f"sets “{LABELS.get(ruling.setting, ruling.setting)}” to {ruling.value}"
    name = names[ruling.seat]
    if isinstance(ruling, Favour):
        return f"gives {name} {signed(ruling.modifier)} on their next check"
    if isinstance(ruling, Correct):
        return (
            f"puts {name} at lane {ruling.lane}, row {ruling.row}: speed {ruling.speed}, "
            f"structure {ruling.structure}, {signed(-ruling.carried)} carried, "
            f"Dexterity {signed(ruling.dexterity)}, skill {signed(ruling.skill)}"
        )
    return f"takes the chase back to before {name}'s last turn"
