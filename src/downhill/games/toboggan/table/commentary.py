"""Every event in words, with the rule behind it."""

from collections.abc import Sequence

from downhill.engine.game import Event
from downhill.games.toboggan.rules import events as ev
from downhill.games.toboggan.rules.actions import Amend, Correct, Favour, Ruling
from downhill.games.toboggan.rules.check import Arrival
from downhill.games.toboggan.rules.rulings import corrected_numbers
from downhill.games.toboggan.rules.settings import LABELS
from downhill.games.toboggan.rules.state import Chase
from downhill.games.toboggan.table.wording import arrival_text, cause_text, signed
from downhill.plugin.presenter import Note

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
            text = f"{signed(modifier)} {cause_text(cause, times).lower()}"
            return Note(text, seat, "modifiers", "detail")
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
        case ev.Ruled(ruling, undone):
            lost = " and ".join(f"{names[seat]}'s {kind}" for seat, kind in undone)
            text = _ruling(ruling, names) + f", which undoes {lost}" * bool(undone)
            return Note(f"The game master {text}", rule="the-game-master")
    return None


def _ruling(ruling: Ruling, names: Sequence[str]) -> str:
    if isinstance(ruling, Amend):
        changes = (f"“{LABELS.get(key, key)}” to {value}" for key, value in ruling.changes.items())
        return f"sets {' and '.join(changes)}"
    name = names[ruling.seat]
    if isinstance(ruling, Favour):
        if ruling.add:
            return f"adds {signed(ruling.modifier)} to {name}'s next check"
        return f"sets the modifier for {name}'s next check to {signed(ruling.modifier)}"
    if isinstance(ruling, Correct):
        return _correction(ruling, name)
    return f"takes the chase back to before {name}'s last turn"


def _correction(ruling: Correct, name: str) -> str:
    given = {"lane": ruling.lane, "row": ruling.row}
    place = ", ".join(f"{word} {n}" for word, n in given.items() if n is not None)
    numbers = ", ".join(_number(*each) for each in corrected_numbers(ruling).items())
    what = f"puts {name} at {place}" if place else f"corrects {name}"
    return f"{what}: {numbers}" if numbers else what


def _number(name: str, value: int) -> str:
    words = {
        "carried": f"{signed(-value)} carried",
        "dexterity": f"Dexterity {signed(value)}",
        "skill": f"skill {signed(value)}",
    }
    return words.get(name, f"{name} {value}")
