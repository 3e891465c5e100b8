"""The rulebook, made true of the rules in force."""

from downhill.games.downhill.kit import book_content, book_figures
from downhill.games.downhill.kit.book_tables import tables
from downhill.games.downhill.rules.ruleset import Ruleset, standard_rules
from downhill.plugin.kit_rulebook import Wording, amended


def rulebook(markdown: str, rules: Ruleset) -> str:
    return amended(markdown, wording(standard_rules(rules.edition)), wording(rules))


def wording(rules: Ruleset) -> Wording:
    return Wording(
        [*book_figures.passages(rules), *book_content.passages(rules)],
        tables(rules),
        book_figures.premises(rules) | book_content.premises(rules),
    )
