"""Freeze a release. Its own code must be what `import downhill` finds: see ../README.md."""

import json
import re
import shutil
import signal
import subprocess
import sys
import time
from contextlib import chdir, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import httpx2

import downhill
from tests.released import readings, surface
from tests.released.making import files, page, tables

PAGES = ["README.md", *(f"docs/{name}.md" for name in ("lab", "printing", "road", "toboggan"))]


@contextmanager
def serving(data, stop):
    options = ["serve", "--port=0", "--no-browser", "--data", data]
    command = [sys.executable, "-m", "downhill", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            url = re.search(r"http://\S+:\d+", process.stdout.readline())[0]
            with httpx2.Client(base_url=url, timeout=60, trust_env=False) as http:
                yield http
        finally:
            process.send_signal(stop)


def write(path, index):
    """Write JSON with a line for each entry, which keeps it small."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in index.items())
    path.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")


def freeze_programs(checkout, out):
    shutil.copytree(checkout / "examples", out / "examples", ignore=shutil.ignore_patterns("__*"))
    (out / "programs").mkdir()
    manual = (checkout / "docs" / "api.md").read_text(encoding="utf-8")
    for number, code in enumerate(re.findall(r"```python\n(.*?)```", manual, re.DOTALL), 1):
        name = "mine" if "class Straight" in code else f"api_{number}"
        (out / "programs" / f"{name}.py").write_text(code, encoding="utf-8")
    text = "".join((checkout / name).read_text(encoding="utf-8") for name in PAGES)
    lines = [it for it in re.findall(r"^downhill .*", text, re.MULTILINE) if "--cluster" not in it]
    with TemporaryDirectory() as folder, chdir(folder):
        readings.lay_out(out, Path(folder))
        keys = {line: readings.of_command(line) for line in [*lines, *files.MORE_COMMANDS]}
    write(out / "commands.json", keys)


def freeze_tables(out):
    with serving(out / "database", signal.SIGINT) as http:
        devices = tables.set_up(http, out / "files", out / "records")
    # Stopped as a service is, which may leave the latest changes in a second file.
    with serving(out / "database", signal.SIGTERM) as http:
        tables.chat(devices, http)
        write(out / "browser.json", page.browse(http, devices, out / "files"))
        held = {
            name: {
                "id": it.id,
                "secrets": it.secrets,
                "at": time.time(),
                "stored": readings.of_table(it),
            }
            for name, it in devices.items()
        }
    write(out / "tables.json", held)


def freeze_readings(out):
    for folder, reading in (("files", readings.of_file), ("records", readings.of_record)):
        found = {path.name: reading(path) for path in sorted((out / folder).iterdir())}
        write(out / f"{folder}.json", found)


def freeze_surface(out):
    parts = {"python": surface.python(), "commands": surface.commands()}
    parts["environments"] = surface.environments()
    with TemporaryDirectory() as folder, serving(folder, signal.SIGINT) as http:
        parts["routes"] = surface.routes(http)
    (out / "surface.json").write_text(json.dumps(parts, indent=1) + "\n", encoding="utf-8")


def freeze(checkout, out):
    assert Path(downhill.__file__).is_relative_to(checkout), "This isn't the release's code."
    for folder in ("files", "records", "database"):
        (out / folder).mkdir(parents=True)
    files.write_files(checkout, out / "files")
    files.write_records(out / "files", out / "records")
    freeze_tables(out)
    freeze_readings(out)
    freeze_programs(checkout, out)
    freeze_surface(out)


if __name__ == "__main__":
    freeze(Path(sys.argv[1]).resolve(), Path(__file__).resolve().parents[1] / sys.argv[2])
