"""The kits, read back from their PDFs."""

import re
from functools import cache
from itertools import pairwise

import msgspec
import numpy as np
import pypdfium2
import pytest
from msgspec.structs import replace

from downhill.games import PLUGINS
from downhill.games.downhill.drawing.geometry import APOTHEM, outline
from downhill.games.downhill.mountain.codex import codex
from downhill.games.downhill.mountain.track import build
from downhill.games.downhill.rules.ruleset import standard_rules
from downhill.plugin.kit import Pages, Style
from downhill.printing.pdf import Choices, Printout
from downhill.printing.tiling import tiles
from tests.games.downhill.rules.rig import SECOND, tuned
from tests.printing.reading import MM, Pdf, setup_for


def deck_of(edition):
    return {card.name.upper(): card.count for card in standard_rules(edition).cards.values()}


DECK = deck_of(2)
RIVALRY = "SLINGSHOT", "ROOSTED", "CHASE"
HAZARDS = "MUD", "SCREE", "ROOTS", "ICE", "LOG"
RIDERS = "DEMON", "SPECIALIST", "TRICKSTER", "LINE-FINDER", "CHARGER"
SMALLEST_PAGE = (190, 255), (259, 186)


@cache
def kit(game, track=None, paper="a4", rules=""):
    return Pdf(Printout(PLUGINS[game], setup_for(game, track, rules), Choices(paper)).pdf())


def test_downhills_kit_is_the_whole_box():
    pdf = kit("downhill", "alpine-sprint")
    ramps = sum(
        kind == "ramp" for s in codex()["alpine-sprint"].sectors for kind in s.spots.values()
    )
    assert pdf.boards() == ["S", *(n + half for n in "12345" for half in "AB"), "F"]
    assert pdf.count(DECK, pdf.part("TRAJECTORY CARDS", "HAZARD TOKENS")) == DECK
    assert sum(DECK.values()) == 100
    assert pdf.count(HAZARDS, pdf.part("HAZARD TOKENS", "RAMPS")) == dict.fromkeys(HAZARDS, 6)
    assert pdf.part("RAMPS", "WEATHER TOKENS").count("RAMP") == ramps == 8
    # A stand-up's back is upside down, so only its front reads as a word.
    assert pdf.count(RIDERS, pdf.part("RIDER STAND-UPS", "DASHBOARDS")) == dict.fromkeys(RIDERS, 1)
    assert pdf.count(RIVALRY, pdf.part("RIVALRY TOKENS", "DASHBOARDS")) == dict.fromkeys(RIVALRY, 5)
    dashboards = pdf.part("DASHBOARDS", "WEATHER GAUGE")
    gauges = "VELOCITY", "GEAR", "EFFORT", "STAMINA", "INTEGRITY", "ADRENALINE", "HEAT"
    assert pdf.count(gauges, dashboards) == dict.fromkeys(gauges, 5)
    assert pdf.count(RIDERS, dashboards) == dict.fromkeys(RIDERS, 1)
    assert "No effect" not in dashboards
    weathers = [it.name for it in setup_for("downhill").rules.weathers.values()]
    gauge = pdf.part("WEATHER GAUGE", "TIME LEDGER")
    assert pdf.count(weathers, gauge) == dict.fromkeys(weathers, 1)
    assert "Rounds × 10" in pdf.part("TIME LEDGER", "REFERENCE")
    riding, racing = (text for text in pdf.texts if "REFERENCE" in text)
    assert "At 0 Stamina or Integrity you are out." in riding
    assert "The lowest time wins" in racing
    chapters = re.findall("^## (.*)", PLUGINS["downhill"].rulebook_text(), re.MULTILINE)
    assert all(chapter.upper() in pdf.part("THE RULES", "$") for chapter in chapters)


def reference_words(rules):
    """The reference's pages and the ledger, as the text that is sent to be typeset."""
    parts = PLUGINS["downhill"].kit(setup_for("downhill")).parts(rules, Style())
    pages = [it for part in parts for it in part.sheets if isinstance(it, Pages)]
    return msgspec.json.encode(pages).decode()


@pytest.mark.parametrize(
    "words",
    [
        "out of the start gate is free",
        "the leader first",
        "So does a bend",
        "A slope on to ice",
        "You slip past rivals",
        "The chase:",
        "landing or slide",
        "If you rode into them",
        "With less Stamina than the other",
        "can't be played",
        "Overtake",
        "Roost",
        "alone in last place",
        "3 s for each hex left",
        "over the line, tricks need 2 more",
        "Your tricks need 1 less",
        "1 more if you rode into them",
        "no corner is under you, them or between",
        "1 s for each beyond the first 5",
        "your air less 1",
        "the air is free",
        "unless a card or a perk",
        "still in the first sector",
    ],
)
def test_the_reference_has_the_second_editions_rules_only_where_they_are_played(words):
    rules = tuned("ramp", SECOND, dice_fewer=1, free_air=True, under_the_flag=2, after_wipeout=1)
    rules = tuned("ledger", tuned("contact", rules, for_mover=1), near_hexes=5, hex_far=1)
    assert words in reference_words(rules)
    assert words not in reference_words(standard_rules(1))


def test_the_first_editions_kit_has_its_own_cards_and_rulebook():
    setup = replace(setup_for("downhill", "alpine-sprint"), rules=standard_rules(1))
    pdf = Pdf(Printout(PLUGINS["downhill"], setup, Choices()).pdf())
    assert pdf.count(deck_of(1), pdf.part("TRAJECTORY CARDS", "HAZARD TOKENS")) == deck_of(1)
    assert not re.search("overtake|roost|rivalry|the chase", pdf.text, re.IGNORECASE)
    assert "The slingshot is one extra hex" in pdf.part("THE RULES", "$")
    assert sum("REFERENCE" in text for text in pdf.texts) == 2


def test_house_rules_change_the_pieces_and_are_listed():
    rules = (
        "cards.line.count = 3\ncards.tuck.velocity = 4\nrace.tokens_of_each = 2\nledger.round = 7"
    )
    pdf = kit("downhill", "alpine-sprint", "letter", rules)
    cards = pdf.part("TRAJECTORY CARDS", "HAZARD TOKENS")
    assert pdf.count(DECK, cards) == DECK | {"LINE": 3}
    assert cards.count("+4 Velocity") == DECK["TUCK"]
    assert pdf.count(HAZARDS, pdf.part("HAZARD TOKENS", "RAMPS")).total() == 10
    assert "Rounds × 7" in pdf.text
    assert pdf.text.count("Ledger, round: 7 instead of 10") == 2
    assert sum("Reference" in text for text in pdf.texts[1:]) == 2


def test_toboggans_kit_has_every_row_and_its_own_numbers():
    pdf = kit("toboggan", "pinewood-chute", rules="dc = 17")
    board = " ".join(pdf.texts[1 : 1 + len(pdf.boards())]).split()
    assert {str(row) for row in range(1, 25)} <= set(board)
    table = pdf.part("MODIFIER TABLE", "THE RULES")
    for words in ("Speed 0 −1 −2 −4 −8", "Slowing by 0 −4 −9", "A severe box −4", "DC 17"):
        assert words in table
    assert "It covers row – 2 6 11" in table


def test_road_races_kit_has_every_tile_and_five_team_sheets():
    pdf = kit("road", "mixed-stage", rules="extra_energy = 5")
    assert len(pdf.boards()) == 8
    sheets = pdf.part("TEAM SHEETS", "RIDERS")
    assert re.findall(r"TEAM (\d)", sheets) == list("12345")
    assert pdf.count(["ROULEUR", "LEADER", "CLIMBER", "49"], sheets).total() == 30
    counters = " ".join(team for team in "12345" for _ in "RLC")
    assert counters in pdf.part("RIDERS", "PELOTON AND WEATHER")


@pytest.mark.parametrize(
    ("pdf", "size"),
    [
        (lambda: kit("downhill", "alpine-sprint"), (210, 297)),
        (lambda: kit("road", "mixed-stage", "letter"), (216, 279)),
        (lambda: kit("toboggan", "pinewood-chute", rules="dc = 17"), (210, 297)),
    ],
)
def test_every_page_is_vector_and_of_the_papers_size(pdf, size):
    for page in pdf().pages:
        assert tuple(sorted(round(side / MM) for side in page.get_size())) == size
        assert not list(page.get_objects([pypdfium2.raw.FPDF_PAGEOBJ_IMAGE]))


@pytest.mark.parametrize("track", codex())
def test_the_boards_cover_the_trail_without_a_gap_at_a_size_for_pawns(track):
    setup = setup_for("downhill", track)
    map = PLUGINS["downhill"].kit(setup).map
    trims = [tile.trim for tile in tiles(map, *SMALLEST_PAGE)]
    assert len(trims) == 2 * len(setup.track.sectors) + 2
    assert all(a[1] + a[3] == pytest.approx(b[1]) for a, b in pairwise(trims))
    for x, y in (point for hex in build(setup.track).hexes for point in outline(hex)):
        assert any(a <= x <= a + w and b - 0.01 <= y <= b + h + 0.01 for a, b, w, h in trims)
    assert 2 * APOTHEM * map.scale == pytest.approx(22)


def test_what_lies_past_a_trim_line_is_what_the_next_page_begins_with():
    """Both pages of a sector show the 8 mm round their seam, marks and all."""

    def printed(page):
        grey = page.render(scale=4 / MM, grayscale=True).to_numpy().squeeze().astype(int)
        body = grey[56:]  # Below the heading.
        rows = np.flatnonzero(body.min(axis=1) < 128)
        return body[rows[0] : rows[-1] + 1]

    upper, lower = map(printed, kit("downhill", "alpine-sprint").pages[4:6])
    same = np.abs(upper[-32:] - lower[:32]).mean()
    assert same < np.abs(upper[-48:-16] - lower[:32]).mean() / 3


def test_a_designers_words_stay_words():
    name = '#panic("x") $a$ <b> *c* \\ //'
    setup = setup_for("toboggan", "village-hill")
    setup = replace(setup, layout=replace(setup.layout, title=name, about='#read("/x") ]'))
    cover = Pdf(Printout(PLUGINS["toboggan"], setup, Choices()).pdf()).texts[0]
    assert name.upper() in cover
    assert '#read("/x") ]' in cover
