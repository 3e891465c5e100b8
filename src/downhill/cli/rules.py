"""The `rules` command, and the house-rule options that other commands share."""

from pathlib import Path
from typing import Annotated

import typer

from downhill.cli.options import GameOption, JsonOption
from downhill.cli.output import print_json, print_table
from downhill.formats import saving
from downhill.formats.house_rules import HouseRules, read_house_rules
from downhill.formats.tunables import tunables, written
from downhill.games import find_plugin
from downhill.plugin.plugin import AnyPlugin

SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="KEY=VALUE", help="Change a rule. `downhill rules` lists them."),
]
RulesOption = Annotated[Path | None, typer.Option("--rules", help="A file of house rules.")]
SaveRulesOption = Annotated[
    Path | None, typer.Option("--save-rules", help="Write these house rules to a file.")
]


def rules(
    game: GameOption = "downhill",
    settings: SetOption = None,
    rules_file: RulesOption = None,
    save_rules: SaveRulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """List every rule that can be changed, with its value and range."""
    house = house_rules(find_plugin(game), rules_file, settings)
    save_house_rules(house, save_rules)
    listed, changes = tunables(house.rules), house.changes
    if as_json:
        values = {key: each.value for key, each in listed.items()}
        print_json({"name": house.name, "changes": changes, "values": values})
    else:
        print_table(
            [
                {
                    "key": key,
                    "value": written(each.value) + " (changed)" * (key in changes),
                    "may_be": each.allowed,
                }
                for key, each in listed.items()
            ]
        )


def house_rules(plugin: AnyPlugin, file: Path | None, settings: list[str] | None) -> HouseRules:
    standard = plugin.standard_rules()
    house = read_house_rules(file, standard) if file else HouseRules("", standard, standard)
    return house.changed(settings or [])


def save_house_rules(house: HouseRules, path: Path | None) -> None:
    if path:
        with saving.explain_write_errors(path):
            saving.save(path, house.toml().encode())
