import typer

from downhill.cli.options import DataOption, JsonOption
from downhill.cli.output import print_json
from downhill.formats.text import printable
from downhill.server.storage.database import usual_folder


def verify(data: DataOption = None, as_json: JsonOption = False) -> None:
    """Replay every stored table, and name those that are damaged. The server may keep running."""
    # Imported here, so that the other commands start quickly.
    from downhill.server.storage import verify as storage

    tables = storage.verify(data or usual_folder())
    causes = {id: cause for id, cause in tables.items() if cause}
    if as_json:
        print_json({"tables": len(tables), "damaged": list(causes), "causes": causes})
    else:
        for id, cause in causes.items():
            print(printable(f"{id}: {cause}"))
        print(f"Tables checked: {len(tables)}. Damaged: {len(causes)}.")
    raise typer.Exit(1 if causes else 0)
