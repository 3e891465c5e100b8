"""Set up a private environment in .venv if need be, then play or test.

    python3 run.py               start the table and open it in the browser
    python3 run.py race ...      any other `downhill` command
    python3 run.py test ...      run the tests; further arguments go to pytest

It needs nothing but Python.
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def install(extras: str, *options: str) -> None:
    """Install the project at its pinned versions, unless that has been done."""
    inputs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", "constraints.txt"))
    stamp = VENV / f"installed{extras}-{hashlib.sha256(inputs).hexdigest()[:12]}"
    if stamp.exists():
        return
    print("Setting up in .venv, which takes a minute the first time...", file=sys.stderr)
    if not PYTHON.exists() or not any(PYTHON.parent.glob("pip*")):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    pip = [PYTHON, "-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    command = [*pip, *options, "--constraint", "constraints.txt", "--editable", f".{extras}"]
    subprocess.run(command, cwd=ROOT, check=True, stdout=sys.stderr)
    stamp.touch()


def find_browser() -> "str | None":
    chosen = os.environ.get("DOWNHILL_CHROMIUM")
    return chosen or shutil.which("chromium-headless-shell") or shutil.which("chromium")


def find_firefox() -> "str | None":
    chosen = os.environ.get("DOWNHILL_FIREFOX")
    return chosen or shutil.which("firefox-esr") or shutil.which("firefox")


def get_debians_browsers() -> None:
    if not shutil.which("apt-get") or os.geteuid() != 0:
        return
    finders = {"chromium-headless-shell": find_browser, "firefox-esr": find_firefox}
    missing = [package for package, find in finders.items() if not find()]
    if missing:
        subprocess.run(["apt-get", "update", "-qq"], check=False)
    # One at a time, since a system may offer only one of them.
    for package in missing:
        options = ["-y", "-qq", "--no-install-recommends"]
        subprocess.run(["apt-get", "install", *options, package, "fonts-liberation"], check=False)


def set_up_for_tests() -> None:
    """Use the browsers that are here; else Debian's when root, or else Playwright's Chromium."""
    # The tests start Python many times, so each module is compiled once, when first used.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    with ThreadPoolExecutor() as meanwhile:
        meanwhile.submit(get_debians_browsers)
        install("[dev]", "--no-compile")
    if not find_browser():
        subprocess.run([PYTHON, "-m", "playwright", "install", "chromium"], check=True)


def main(args: list[str]) -> int:
    if args[:1] == ["test"]:
        set_up_for_tests()
        return subprocess.call(
            [PYTHON, "-m", "pytest", "-n", "auto", "--dist=worksteal", *args[1:]], cwd=ROOT
        )
    install("")
    command = [str(PYTHON), "-m", "downhill", *args]
    if os.name != "nt":
        os.execv(PYTHON, command)  # So that a signal to this process reaches Downhill.
    child = subprocess.Popen(command)
    while child.poll() is None:
        # Ctrl-C reaches the child too, and it decides how to stop.
        with suppress(KeyboardInterrupt):
            child.wait()
    return child.returncode


if __name__ == "__main__":
    if sys.version_info < (3, 11):  # noqa: UP036 (this file may be run by any Python)
        sys.exit("Downhill needs Python 3.11 or later.")
    try:
        sys.exit(main(sys.argv[1:]))
    except subprocess.CalledProcessError as error:
        sys.exit(f"Set-up failed, for the reason above: {' '.join(map(str, error.cmd))}")
