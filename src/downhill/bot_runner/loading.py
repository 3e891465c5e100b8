"""Loading an external bot by name. This runs the bot's code, so only its own process does it."""

import traceback
from importlib import import_module
from pathlib import Path
from types import ModuleType

from downhill.engine.bots import Bot
from downhill.engine.errors import SetupError

_PACKAGE = Path(__file__).parents[1]


def load_bot(name: str) -> Bot:
    """Return an instance of `package.module:Class`, or raise `SetupError` saying what is wrong."""
    module_name, _, class_name = name.partition(":")
    module = _import(module_name)
    kind = getattr(module, class_name, None)
    if not isinstance(kind, type):
        bots = [key for key, value in vars(module).items() if _is_bot(value)]
        others = f". It has: {', '.join(bots)}" if bots else ""
        raise SetupError(f"{module_name} has no class {class_name}{others}")
    if not _is_bot(kind):
        raise SetupError(f"{class_name} has no method choose(self, view, actions, rng)")
    try:
        bot: Bot = kind()
    except BaseException as error:
        raise SetupError(f"{class_name}() raised {describe(error)}") from None
    return bot


def describe(error: BaseException) -> str:
    """Return an exception in one line, with the last place that it passed in the bot's own code."""
    places = [
        f" ({Path(frame.filename).name}, line {frame.lineno})"
        for frame in traceback.extract_tb(error.__traceback__)
        if Path(frame.filename).is_file()
        and not Path(frame.filename).is_relative_to(_PACKAGE)
        and frame.name != import_module.__name__
    ]
    message = " ".join(str(error).split())[:300]
    return f"{type(error).__name__}{': ' if message else ''}{message}{''.join(places[-1:])}"


def _import(name: str) -> ModuleType:
    try:
        return import_module(name)
    except BaseException as error:
        if isinstance(error, ModuleNotFoundError) and f"{name}.".startswith(f"{error.name}."):
            raise SetupError(f"there is no module {name}, installed or in {Path.cwd()}") from None
        raise SetupError(f"importing {name} raised {describe(error)}") from None


def _is_bot(value: object) -> bool:
    return isinstance(value, type) and callable(getattr(value, "choose", None))
