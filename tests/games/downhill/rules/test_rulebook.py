"""Each edition's rulebook says what its ruleset does. `book/mend.py` writes the figures anew."""

import re

import pytest

from downhill.games import PLUGINS
from downhill.games.downhill.rules.revisions import Switches
from downhill.games.downhill.rules.ruleset import EDITIONS, standard_rules
from tests.games.downhill.rules.book.mend import cells_in, mended, pattern, with_figures, with_table
from tests.games.downhill.rules.book.sentences import SWITCHES, conditions, sentences
from tests.games.downhill.rules.book.tables import tables
from tests.games.downhill.rules.rig import tuned

BOOKS = {edition: PLUGINS["downhill"].rulebook_text(edition) for edition in EDITIONS}
CHAPTERS = [
    "The idea", "The mountain", "Set-up", "A round", "The dial", "Slopes", "Brakes and Heat",
    "Steering", "Drifts and wall hits", "Hazards", "Wipeouts", "Ramps and tricks", "Adrenaline",
    "Drafting", "Contact", "Weather", "Cards", "Athletes", "The finish and the ledger",
    "Custom athletes", "World Cup", "Time Attack", "Elimination", "Heats",
]  # fmt: skip
MEND = "Run `python -m tests.games.downhill.rules.book.mend`."

each_edition = pytest.mark.parametrize("edition", EDITIONS)


def each(name, listed):
    cases = [(edition, it) for edition in EDITIONS for it in listed(standard_rules(edition))]
    return pytest.mark.parametrize(("edition", name), cases)


def headings(edition):
    return re.findall("^## (.*)", BOOKS[edition], re.MULTILINE)


def test_the_headings_that_the_feed_links_to():
    assert headings(1) == CHAPTERS
    assert headings(2) == ["Rules in brief", *CHAPTERS, "How the first edition differs"]


@each_edition
def test_its_own_links_lead_somewhere(edition):
    slugs = {title.lower().replace(" ", "-") for title in headings(edition)}
    assert set(re.findall(r"\]\(#(.*?)\)", BOOKS[edition])) <= slugs


def test_the_rules_in_brief_are_brief():
    brief = BOOKS[2].split("\n## ")[1]
    assert len(brief.split()) < 900


@each("sentence", sentences)
def test_a_figure_in_the_text(edition, sentence):
    book = BOOKS[edition]
    assert pattern(sentence).search(book), f"The rulebook no longer says: {sentence}"
    is_true = with_figures(book, sentence) == book
    assert is_true, f"The rulebook should say: {sentence}\n{MEND}"


@each("heading", tables)
def test_a_table(edition, heading):
    book = BOOKS[edition]
    wanted = with_table(book, heading, tables(standard_rules(edition))[heading])
    assert cells_in(book, heading) == cells_in(wanted, heading), MEND


@each("words", conditions)
def test_a_rule_is_stated_only_where_it_is_played(edition, words):
    is_stated = words in " ".join(BOOKS[edition].split())
    assert is_stated == conditions(standard_rules(edition))[words]


def test_every_switch_has_its_words():
    assert set(Switches.__struct_fields__) == {"edition", "steps_are_final", *SWITCHES}


@each_edition
def test_what_the_cards_add_and_take(edition):
    cards = standard_rules(edition).cards.values()
    for (*_, effect), card in zip(cells_in(BOOKS[edition], "Card"), cards, strict=True):
        changes = [int(n) for n in re.findall(r"[+-]\d+", effect.replace("−", "-"))]
        numbers = card.velocity, card.control, card.trick, -card.roost
        assert changes == [n for n in numbers if n], card.name


def test_the_first_editions_athletes_have_their_perks():
    rules = standard_rules(1)
    for row, athlete in zip(cells_in(BOOKS[1], "Athlete"), rules.athletes.values(), strict=True):
        names = [rules.perks[perk].name for perk in athlete.perks]
        assert re.findall(r"\*\*(.*?)\.\*\*", row[2]) == names


def test_every_perk_is_put_into_words():
    assert "No effect" not in BOOKS[2]


def test_mending_changes_a_figure_wherever_it_stands():
    book = mended(BOOKS[2], tuned("draft", standard_rules(2), chase=19))
    assert " ".join(book.split()).count("behind the leader, up to 19.") == 2
