from typing import Annotated

import typer
from msgspec.structs import asdict

from downhill.cli.options import JsonOption
from downhill.cli.output import print_json, print_table
from downhill.games.toboggan import questions

toboggan = typer.Typer(
    help="Exact answers about a Toboggan course.", no_args_is_help=True, rich_markup_mode=None
)

Course = Annotated[str, typer.Argument(help="A built-in id or a course file.")]
Dexterity = Annotated[int, typer.Option("--dex", help="The Dexterity modifier.")]
Skill = Annotated[int, typer.Option(help="The land vehicle skill.")]
Dc = Annotated[int | None, typer.Option(help="In place of the course's own.")]


@toboggan.command()
def odds(
    course: Course,
    dexterity: Dexterity,
    skill: Skill,
    lane: Annotated[int, typer.Option(help="From 1 at the left.")],
    row: Annotated[int, typer.Option(help="Any row of the sled's box. 0 is the start line.")],
    speed: Annotated[int, typer.Option(help="Before this turn.")],
    new_speed: Annotated[int, typer.Option(help="Chosen for this turn.")],
    route: Annotated[str, typer.Option(help="A, L or R for each box. A jump is AA.")] = "",
    carried: Annotated[int, typer.Option(help="The penalty carried over from last turn.")] = 0,
    dc: Dc = None,
    structure: Dc = None,
    as_json: JsonOption = False,
) -> None:
    """One turn's check, itemised."""
    chase = questions.lone_sled(course, dexterity, skill, dc=dc, structure=structure)
    found = questions.odds(chase, lane, row, speed, new_speed, route, abs(carried))
    if as_json:
        print_json(found)
    elif found.need is None:
        print("A sled that stays still makes no check.")
    else:
        print(f"To {found.to}, at speed {found.speed}.")
        parts = [{"cause": part.text, "modifier": part.modifier} for part in found.parts]
        print_table([*parts, {"cause": "In all", "modifier": found.modifier}])
        check = f"d{chase.settings.die} {chase.me.bonus + found.modifier:+}"
        needs = f"needs {max(found.need, 1)} or more, and passes {found.success:.0%}"
        print(f"{check} against DC {chase.settings.dc} {needs} of the time.")
        print_table(
            {
                "roll": " to ".join(map(str, dict.fromkeys(each.rolls))),
                "chance": f"{each.chance:.0%}",
                "outcome": each.text,
            }
            for each in found.outcomes
        )


@toboggan.command()
def solve(
    course: Course,
    dexterity: Dexterity,
    skill: Skill,
    dc: Dc = None,
    structure: Dc = None,
    as_json: JsonOption = False,
) -> None:
    """The best chance of making it, and the way down."""
    chase = questions.lone_sled(course, dexterity, skill, dc=dc, structure=structure)
    found = questions.solve(chase)
    if as_json:
        print_json(found)
        return
    print(f"At DC {found.dc}, best play makes it {found.survival:.2%} of the time.")
    if found.way:
        print("While its rolls go well, it takes this way:")
        turns, shares = map(asdict, found.way), ("success", "survival")
        print_table([turn | {key: f"{turn[key]:.1%}" for key in shares} for turn in turns])
