"""An athlete is a ride plus perks: one of the presets, or a custom build."""

from collections.abc import Iterable
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import asdict

from downhill.engine.errors import SetupError, unknown
from downhill.games.downhill.rules.ruleset import Athlete, Ruleset, Talents

LONGEST_NAME = 30
# No control characters, nor those that turn the text around them back to front.
_PLAIN = r"^[^\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]*\Z"
Colour = Annotated[str, Meta(pattern=r"^#[0-9a-f]{6}\Z")]


class Build(Struct, frozen=True, forbid_unknown_fields=True):
    name: Annotated[str, Meta(min_length=1, max_length=LONGEST_NAME, pattern=_PLAIN)]
    ride: Annotated[str, Meta(max_length=80)]
    perks: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    colours: tuple[Colour, Colour] = ("#10151c", "#f4f1e8")
    """The suit's and the ride's."""


def athlete_id(athlete: str | Build, seat: int) -> str:
    return athlete if isinstance(athlete, str) else f"custom-{seat}"


def look_up(rules: Ruleset, athlete: str | Build) -> Athlete | Build:
    """Return the preset of that id, or the build once it is checked."""
    if isinstance(athlete, Build):
        check_build(rules, athlete)
        return athlete
    if athlete not in rules.athletes:
        raise SetupError(unknown("athlete", athlete, rules.athletes))
    return rules.athletes[athlete]


def check_build(rules: Ruleset, build: Build) -> None:
    if build.ride not in rules.rides:
        raise SetupError(f"{build.name}: {unknown('ride', build.ride, rules.rides)}")
    for perk in build.perks:
        if perk not in rules.perks:
            raise SetupError(f"{build.name}: {unknown('perk', perk, rules.perks)}")
        if build.perks.count(perk) > 1:
            raise SetupError(f"{build.name} has {rules.perks[perk].name} twice. Once is the limit.")
    if (cost := price(rules, build)) > rules.builds.budget:
        parts = [rules.rides[build.ride], *(rules.perks[perk] for perk in build.perks)]
        bill = ", ".join(f"{part.name} {part.price}" for part in parts)
        raise SetupError(
            f"{build.name} costs {cost}, and the budget is {rules.builds.budget}: {bill}."
        )


def price(rules: Ruleset, athlete: Athlete | Build) -> int:
    return rules.rides[athlete.ride].price + sum(rules.perks[p].price for p in athlete.perks)


def talents_of(rules: Ruleset, athlete: str | Build) -> Talents:
    """Return the sum of what the athlete's ride and perks give."""
    found = look_up(rules, athlete)
    return combined(rules.rides[found.ride].talents, (rules.perks[p].talents for p in found.perks))


def combined(first: Talents, others: Iterable[Talents]) -> Talents:
    total = asdict(first)
    for talents in others:
        for name, more in asdict(talents).items():
            if not more:
                continue
            had = total[name]
            if isinstance(more, dict):
                total[name] = had | {key: had.get(key, 0) + n for key, n in more.items()}
            elif isinstance(more, tuple):
                total[name] = tuple(map(sum, zip(had, more, strict=True)))
            else:
                total[name] = (had or more) if isinstance(more, bool) else had + more
    return Talents(**total)
