"""The `rules` command, and reading and saving house rules for any command."""

from pathlib import Path

from downhill.cli.options import (
    EditionOption,
    GameOption,
    JsonOption,
    RulesOption,
    SaveRulesOption,
    SetOption,
)
from downhill.cli.output import print_json, print_table
from downhill.engine.errors import SetupError
from downhill.formats import saving
from downhill.formats.files import read_text
from downhill.formats.house_rules import MAX_BYTES, HouseRules
from downhill.formats.tunables import tunables, written
from downhill.games import find_plugin
from downhill.plugin.plugin import AnyPlugin


def rules(
    game: GameOption = "downhill",
    edition: EditionOption = None,
    settings: SetOption = None,
    rules_file: RulesOption = None,
    save_rules: SaveRulesOption = None,
    as_json: JsonOption = False,
) -> None:
    """List every rule that can be changed, with its value and range."""
    house = house_rules(find_plugin(game), edition, rules_file, settings)
    save_house_rules(house, save_rules)
    listed, changes = tunables(house.rules), house.changes
    if as_json:
        values = {key: each.value for key, each in listed.items()}
        print_json(
            {"edition": house.edition, "name": house.name, "changes": changes, "values": values}
        )
    else:
        marks = dict.fromkeys(changes, " (changed)")
        print_table(
            {"key": key, "value": written(each.value) + marks.get(key, ""), "may_be": each.allowed}
            for key, each in listed.items()
        )


def house_rules(
    plugin: AnyPlugin, edition: int | None, file: Path | None, settings: list[str] | None
) -> HouseRules:
    """Return the rules that `--edition`, `--rules` and `--set` come to."""
    standards = plugin.standards
    text = read_text(file, MAX_BYTES, SetupError) if file else None
    return standards.house_rules(edition, text, str(file)).changed(settings or [])


def save_house_rules(house: HouseRules, path: Path | None) -> None:
    if path:
        with saving.explain_write_errors(path):
            saving.save(path, house.toml().encode())
