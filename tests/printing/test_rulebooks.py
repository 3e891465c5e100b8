"""The printed rulebooks say what the house rules do."""

import re
from contextlib import suppress
from pathlib import Path

import msgspec
import pytest

from downhill.engine.errors import SetupError
from downhill.formats.tunables import tunables, tuned
from downhill.games import PLUGINS
from downhill.games.downhill.kit import book
from downhill.games.road import kit_rulebook as road
from downhill.games.toboggan import kit_rulebook as toboggan
from downhill.games.toboggan.rules.settings import Settings
from downhill.plugin.kit_rulebook import any_of, find_table, unwrapped
from downhill.printing.pdf import Choices, Printout
from downhill.printing.prose import blocks_of
from tests.printing.reading import Pdf, setup_for

NIGHT_RIDE = (Path(__file__).parents[2] / "examples" / "night-ride.toml").read_text("utf-8")
WORDINGS = {"downhill": book.wording, "road": road.wording, "toboggan": toboggan.wording}
CONTENT = "cards", "weathers", "hazards", "tricks", "rides", "perks", "upgrades", "athletes"
NOT_PLAYED = {
    ("downhill", 1): {"ledger.near_hexes", "ledger.hex_far", "ramp.most_seconds"},
    ("downhill", 2): {"ledger.projected_pace", "ramp.most_seconds"},
    ("road", 1): {"passing"},
    ("road", 2): set(),
    ("toboggan", 1): set(),
}
"""The numbers that, one higher, change nothing that the book says."""
each_book = pytest.mark.parametrize(("game", "edition"), NOT_PLAYED)


def standard(game, edition):
    return Settings() if game == "toboggan" else PLUGINS[game].standard_rules(edition)


def book_under(game, rules, edition=None):
    kit = PLUGINS[game].kit(setup_for(game, rules=rules, edition=edition))
    return kit.rulebook(PLUGINS[game].rulebook_text(edition), kit.rules)


def printed(game, rules, *parts, picks=()):
    setup = setup_for(game, rules=rules, picks=picks)
    return Pdf(Printout(PLUGINS[game], setup, Choices(parts=parts), picked=bool(picks)).pdf())


@each_book
def test_the_book_has_all_that_is_worded_of_the_standard_rules(game, edition):
    text = unwrapped(PLUGINS[game].rulebook_text(edition))
    wording = WORDINGS[game](standard(game, edition))
    assert set(wording.passages) - set(any_of(wording.passages).findall(text)) == set()
    for heading, rows in wording.tables.items():
        assert find_table(text, heading)[1].count("\n") == len(rows)
    if edition == PLUGINS[game].edition():
        assert [it for it in wording.premises if it not in text] in (
            [],
            ["that shift is free at Medium"],
        )


@each_book
def test_unwrapping_keeps_every_word_in_its_block(game, edition):
    def words(markdown):
        return re.sub(r'","bold":\w+,"italic":\w+},{"text":"|\s', "", as_json(markdown))

    def as_json(markdown):
        return msgspec.json.encode(blocks_of(markdown)).decode()

    text = PLUGINS[game].rulebook_text(edition)
    assert words(unwrapped(text)) == words(text)


@each_book
def test_every_number_reaches_the_book(game, edition):
    rules, unworded = standard(game, edition), set()
    usual = WORDINGS[game](rules)
    for key, it in tunables(rules).items():
        if key.split(".")[0] in CONTENT or not isinstance(it.value, int):
            continue
        for value in [not it.value] if isinstance(it.value, bool) else [it.value + 1, it.value - 1]:
            with suppress(SetupError):
                if WORDINGS[game](tuned(rules, {key: value}))[:2] == usual[:2]:
                    unworded.add(key)
                break
    assert unworded == NOT_PLAYED[game, edition]


@pytest.mark.parametrize(
    ("game", "rules", "new", "old"),
    [
        ("downhill", "ledger.wipeout = 23", "and 23 s a wipeout", r"15 s a wipeout|\+15|\+ 15"),
        ("road", "slipstream.too_long = 9", "follow: 9 or more", "follow: 6"),
        ("toboggan", "bad_miss = 7", "7 to 9: a bad miss", "5 to 9|1 to 4"),
    ],
)
def test_a_changed_number_is_printed_and_the_old_one_is_not(game, rules, new, old):
    text = printed(game, rules, "rules").text
    assert new in text
    assert not re.search(old, text)
    assert re.search(old, book_under(game, ""))


@pytest.mark.parametrize(
    ("rules", "edition", "new", "old"),
    [
        ("hand.size = 6", 2, "back up to six", "four (secret )?cards|up to four"),
        ("draft.chase = 0", 2, "two ways to get it", "[Tt]he chase|give chase"),
        ("draft.chase = 3", 1, "behind the leader, up to 3.", "if you want it. ◆"),
        ("race.ride_out = true", 2, "Everyone rides to the line.", "the flag|each hex left"),
        ("steering.high = 8", 2, "| Medium | 4–7 |", "7–9|Ben reaches"),
        ("gears.1.up_to = 6", 2, "Velocity 4, 5 or 8 in gear", "no faster than (the|your) gear"),
        ("cards.line.name = 'Groove'", 2, "1 Stamina or a Groove card", r"Line\b(?!-)"),
        ("hazards.mud.friction = 2", 2, "| Mud | 2 | blue | 1 | You drop", "Mud slows you by 3"),
    ],
)
def test_the_prose_follows(rules, edition, new, old):
    text = book_under("downhill", rules, edition)
    assert new in text
    assert not re.search(old, text)


@pytest.mark.parametrize("edition", [1, 2])
@pytest.mark.parametrize("half", [0, 1])
def test_what_is_removed_is_never_named(edition, half):
    rules, text = standard("downhill", edition), PLUGINS["downhill"].rulebook_text(edition)
    names = {
        f"{table}.{id}": f"(?i:{entry.name})" if table == "hazards" else entry.name
        for table in ("cards", "hazards", "tricks", "weathers", "upgrades")
        for id, entry in list(getattr(rules, table).items())[half::2]
    }
    without = book.rulebook(text, tuned(rules, dict.fromkeys(names, False)))
    assert not re.findall(rf"(?<!Loose )\b({'|'.join(names.values())})\b(?! Patch|-)", without)


def test_new_content_is_in_every_part():
    pdf = printed("downhill", NIGHT_RIDE, "cards", "tokens", "dashboards", "reference", "rules")
    assert pdf.text.count("HIGH BEAM") == 6
    assert pdf.text.count("BRAMBLES R/L/M") == 6
    assert pdf.text.count("NIGHT OWL") == 1
    assert "Hail. Brambles checks fail on 1–4" in pdf.part("WEATHER GAUGE", "MARKERS")
    reference, rules = pdf.part("REFERENCE", "THE RULES"), pdf.part("THE IDEA", "$")
    for name in ("High Beam", "Brambles", "Superman"):
        assert name in reference
    for name in (
        "High Beam",
        "Brambles",
        "Superman",
        "Hail",
        "Night Eyes",
        "Headlamp",
        "Night Owl",
    ):
        assert name in rules
    assert "All eight kinds" in rules
    assert "roost" not in (" ".join(pdf.texts[:8]) + reference + rules).lower()


def test_a_designers_names_stay_words():
    name = "1. *a* | <b> [c](d) `e` \\\\ &lt;"
    rules = f'cards.line.name = "{name}"\nhazards.ice.name = "{name}"'
    text = printed("downhill", rules, "rules").text
    assert f"Standing on {name}".replace("\\\\", "\\") in text
    assert "Pay one strain with this" in text


@pytest.mark.parametrize("count", [1, 20])
def test_the_gauge_has_any_number_of_weathers(count):
    gone = (f"weathers.{id} = false\n" for id in standard("downhill", 2).weathers)
    new = (f"weathers.w{n} = {{ name = 'Sky {n}', sight = -1 }}\n" for n in range(count))
    pdf = printed("downhill", "".join([*gone, *new]), "dashboards", picks=["trickster"])
    assert re.findall(r"Sky (\d+)\. Tokens show at 5", pdf.text) == list(map(str, range(count)))
