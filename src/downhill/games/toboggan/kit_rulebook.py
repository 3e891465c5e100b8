"""The rulebook's figures, from a chase's settings."""

from downhill.games.toboggan.rules.settings import Settings
from downhill.games.toboggan.table.wording import signed
from downhill.plugin.kit_rulebook import Row, Wording, amended


def rulebook(markdown: str, settings: Settings) -> str:
    return amended(markdown, wording(Settings()), wording(settings))


def wording(it: Settings) -> Wording:
    naturals = f"a 1 or a {it.die} is nothing special"
    if it.naturals:
        naturals = f"natural 1s and {it.die}s count"
    going_up = "up or down by 1" if it.speed_up == 1 else f"up by up to {it.speed_up} or down by 1"
    hurt = f"{it.rider_dice}d{it.rider_die}" if it.rider_dice else "no damage"
    passages = [
        f"Going {going_up} is free",
        f"speed up by more than {it.speed_up}.",
        f"The DC is {it.dc} unless",
        f"The die is a d{it.die}. Meeting the DC passes, and {naturals}.",
        f"usually has {it.structure} point{'s' * (it.structure != 1)} of",
        f"{'You' if it.naturals else 'The game master may'} play with **natural 1s and {it.die}s**",
        f"the die that counts shows {it.die},",
        f"It costs {it.boulder_damage} structure on top",
        f"the rider takes {hurt}.",
        f"carry over {_penalty(it.tree_shaken)} and nothing else",
        f"| Harries | {_penalty(it.harry_penalty)} to its next check",
        f"| Help | +{it.help_bonus} to this check",
        f"this turn is {it.brace_saves} less",
        f"counts as {it.hold_off_rows} row{'s' * (it.hold_off_rows != 1)} further back",
    ]
    example = it.die, it.dc, it.bad_miss > 3, it.miss_damage
    return Wording(passages, {"You fail by": _failures(it)}, {"**Example.**": example})


def _failures(it: Settings) -> dict[str, Row]:
    """Return a row for each kind of miss that can happen."""
    shaken, rows = _penalty(it.shaken), dict[str, Row]()
    if it.bad_miss > 1:
        rows["miss"] = f"{_span(1, it.bad_miss - 1)}: a miss", it.miss_damage, ""
    if it.awful_miss > it.bad_miss:
        rows["bad"] = f"{_span(it.bad_miss, it.awful_miss - 1)}: a bad miss", it.bad_damage, shaken
    return rows | {"awful": (f"{it.awful_miss} or more: an awful miss", it.awful_damage, shaken)}


def _span(least: int, most: int) -> str:
    return f"{least} to {most}" if most > least else str(least)


def _penalty(amount: int) -> str:
    return signed(-amount) if amount else "0"
