"""The rulesets that a run compares."""

import re
from collections.abc import Sequence
from pathlib import Path

from msgspec.inspect import IntType

from downhill.engine.errors import SetupError
from downhill.formats.house_rules import HouseRules, read_house_rules, split_setting
from downhill.formats.tunables import find_key, tunables, written
from downhill.lab.study import Variant

MOST_STEPS = 40
_RANGE = re.compile(r"(-?\d{1,6})\.\.(-?\d{1,6})(?::([1-9]\d{0,5}))?")


def versus(base: HouseRules, rivals: Sequence[str]) -> tuple[Variant, ...]:
    """Return the base and its rivals: each `standard`, a file, or changes with `;` between."""
    variants = [_variant(base)]
    for rival in rivals:
        if rival == "standard":
            house = HouseRules("", base.standard, base.standard)
        elif "=" in rival and not rival.lower().endswith(".toml"):
            house = base.changed(rival.split(";"))._replace(name=rival)
        else:
            house = read_house_rules(Path(rival), base.standard)
        variants.append(_variant(house))
    return tuple(variants)


def sweep(base: HouseRules, setting: str) -> tuple[str, tuple[Variant, ...]]:
    """Return the key of `KEY=4..8`, `KEY=0..20:5` or `KEY=4,6,9`, and the base with each step."""
    spelling, text = split_setting(setting)
    known = tunables(base.rules)
    key, text = find_key(spelling, known), text.replace(" ", "")
    values: Sequence[object] = text.split(",")
    if ends := _RANGE.fullmatch(text):
        low, high = sorted([int(ends[1]), int(ends[2])])
        values = range(low, high + 1, int(ends[3] or 1))
    if not isinstance(known[key].kind, IntType) or not 2 <= len(values) <= MOST_STEPS:
        raise SetupError(
            f"A sweep takes a number through 2 to {MOST_STEPS} values, "
            f"as in KEY=4..8, KEY=0..20:5 or KEY=4,6,9, not {setting[:80]!r}."
        )
    steps = [base.rules, *(base.changed([f"{key}={value}"]).rules for value in values)]
    distinct = {tunables(rules)[key].value: rules for rules in steps}
    distinct.pop(None, None)  # A number that is left to the track has no place on the axis.
    return key, tuple(Variant(f"{key}={written(n)}", rules) for n, rules in distinct.items())


def _variant(house: HouseRules) -> Variant:
    changes = "; ".join(f"{key}={written(value)}" for key, value in house.changes.items())
    return Variant(house.name or changes or "standard", house.rules)
