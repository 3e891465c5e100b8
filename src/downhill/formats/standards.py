"""The standard rules of each of a game's editions, which house rules are laid over."""

from collections.abc import Callable
from typing import TypeVar

from downhill.engine.editions import choose_edition
from downhill.engine.errors import SetupError
from downhill.formats.house_rules import UNNAMED, HouseRules, named_edition, parse_house_rules

RulesT = TypeVar("RulesT")


class Standards(dict[int, Callable[[], RulesT]]):
    """What makes each edition's standard ruleset, counting from 1."""

    def rules(self, edition: int | None = None) -> RulesT:
        """Return that edition's standard ruleset, or for None the newest's."""
        return self[choose_edition(edition, self)]()

    def house_rules(
        self, edition: int | None = None, text: str | None = None, source: str = UNNAMED
    ) -> HouseRules:
        """Return a file's rules, or with no text the standard ones.

        The edition is the one given, or else the one that the file names, or else the newest.
        """
        if text is None:
            standard = self.rules(edition)
            return HouseRules("", standard, standard)
        named = self.named_in(text, source)
        return parse_house_rules(text, source, self.rules(named if edition is None else edition))

    def named_in(self, text: str, source: str) -> int | None:
        """Return the edition that a file of house rules names, if any, or raise `SetupError`."""
        named = named_edition(text, source)
        try:
            return None if named is None else choose_edition(named, self)
        except SetupError as error:
            raise SetupError(f"{source}: {error}") from None
