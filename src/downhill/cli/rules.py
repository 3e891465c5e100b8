"""The `rules` command, and reading and saving house rules for any command."""

from itertools import count, groupby
from pathlib import Path
from shutil import get_terminal_size
from textwrap import fill, indent
from typing import Annotated

import typer

from downhill.cli.faults import warn
from downhill.cli.options import (
    EditionOption,
    GameOption,
    JsonOption,
    RulesOption,
    SaveRulesOption,
    SetOption,
)
from downhill.cli.output import print_json
from downhill.engine.errors import SetupError
from downhill.formats import saving
from downhill.formats.descriptions import Described
from downhill.formats.files import decode_text, read_text
from downhill.formats.house_rules import MAX_BYTES, HouseRules, has_comments
from downhill.formats.text import printable
from downhill.formats.tunables import tunables, written
from downhill.games import find_plugin
from downhill.plugin.plugin import AnyPlugin

_WIDEST = 100


def rules(
    words: Annotated[
        list[str] | None,
        typer.Argument(help="List only the keys that have all these in their key or description."),
    ] = None,
    game: GameOption = "downhill",
    edition: EditionOption = None,
    settings: SetOption = None,
    rules_file: RulesOption = None,
    save_rules: SaveRulesOption = None,
    everything: Annotated[
        bool, typer.Option("--all", help="Also list the effects that an entry doesn't use.")
    ] = False,
    as_json: JsonOption = False,
) -> None:
    """List or search the rules that can be changed, with their values and meanings."""
    plugin = find_plugin(game)
    house = house_rules(plugin, edition, rules_file, settings)
    save_house_rules(house, save_rules)
    wanted = " ".join(words or []).split()
    found = [each for each in plugin.descriptions.describe(house.rules) if each.mentions(wanted)]
    if as_json:
        print_json(_document(house, found))
    elif not found:
        print(printable(f"No rule mentions {' '.join(wanted)[:80]!r}. Try fewer or other words."))
    else:
        _print_rules(house, found, everything=everything)


def _document(house: HouseRules, found: list[Described]) -> dict[str, object]:
    return {
        "edition": house.edition,
        "name": house.name,
        "changes": house.changes,
        "values": {each.key: each.tunable.value for each in found},
        "descriptions": {
            each.key: {
                "group": each.group.title,
                "title": each.title,
                "about": each.meaning.about,
                "may_be": each.tunable.allowed,
            }
            for each in found
        },
    }


def _print_rules(house: HouseRules, found: list[Described], *, everything: bool) -> None:
    changes = house.changes
    shown = [it for it in found if everything or not it.is_idle or it.key in changes] or found
    width = min(get_terminal_size().columns, _WIDEST)
    for group, keys in groupby(shown, lambda it: it.group):
        print(f"# {group.title}")
        for each in keys:
            value = each.tunable.value
            setting = "is left to the track" if value is None else f"= {written(value)}"
            print(printable(f"{each.key} {setting}{' (changed)' * (each.key in changes)}"))
            about = f"{each.title}. {each.meaning.about} [{each.tunable.allowed}]"
            print(indent(fill(printable(about), max(width - 4, 20)), "    "))
        print()
    if removed := sorted(changes.keys() - tunables(house.rules).keys()):
        print(f"Removed: {', '.join(removed)}.")
    if hidden := len(found) - len(shown):
        print(f"Unused effects, such as those that are 0, are left out: {hidden}. Add --all.")


def house_rules(
    plugin: AnyPlugin, edition: int | None, file: Path | None, settings: list[str] | None
) -> HouseRules:
    """Return the rules that `--edition`, `--rules` and `--set` come to."""
    standards = plugin.standards
    text = read_text(file, MAX_BYTES, SetupError) if file else None
    house = standards.house_rules(edition, text, str(file)).changed(settings or [])
    if house.rules is not house.standard:
        warn_of_slips(plugin, house.rules, str(file or "--set"))
    return house


def warn_of_slips(plugin: AnyPlugin, rules: object, source: str) -> None:
    for line in plugin.rules_warnings(rules):
        warn(f"Warning: {source}: {line}")


def save_house_rules(house: HouseRules, path: Path | None) -> None:
    if path:
        with saving.explain_write_errors(path):
            _back_up_comments(path)
            saving.save(path, house.toml().encode())


def _back_up_comments(path: Path) -> None:
    """Copy a rules file that is about to be replaced, if its comments would be lost."""
    if not path.is_file() or path.stat().st_size > MAX_BYTES:
        return
    if has_comments(decode_text(old := path.read_bytes())):
        copies = (path.with_name(f"{path.name}.{number}.bak") for number in count(1))
        copy = next(it for it in copies if not it.exists())
        saving.save(copy, old)
        warn(f"Saving doesn't keep the comments in {path}, so the old file is now {copy}.")
