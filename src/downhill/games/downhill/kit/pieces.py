"""Cards, tokens and stand-ups."""

from itertools import cycle
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, rect, stamp, tag
from downhill.games.downhill.drawing.artwork import all_symbols
from downhill.games.downhill.mountain.blueprint import HAZARDS
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.cards import BEFORE_THE_MOVE
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Card, Ruleset
from downhill.games.downhill.table.wording import card_text
from downhill.plugin.kit import Caption, Cutout, Cutouts, Span
from downhill.plugin.kit_layout import GREY, PALE, SEAT_COLOURS, label, picture, token

_CARD, _TOKEN, _STAND_UP = (38, 61), (18.0, 18.0), (18, 68)
_MOMENTS: dict[Card, str] = {"anchor": "before a step", "save": "at a wall hit"}


def moment(card: Card) -> str:
    return "before the move" if card in BEFORE_THE_MOVE else _MOMENTS.get(card, "on a step")


def cards(rules: Ruleset) -> Cutouts:
    deck = [_card(rules, card) for card in rules.cards]
    note = f"{sum(card.copies for card in deck)} cards, to fit 41 × 63 mm sleeves."
    return Cutouts("Trajectory cards", note, _CARD, deck, new_page=True)


def hazards(rules: Ruleset) -> Cutouts:
    each = rules.race.tokens_of_each
    pieces = [token(_TOKEN, all_symbols(), f"token-{it}", it.upper(), each) for it in HAZARDS]
    note = "They go in the bag. A spot's letters are the kinds that it allows."
    return Cutouts("Hazard tokens", note, _TOKEN, pieces, new_page=True)


def ramps(track: Track) -> Cutouts:
    count = sum("ramp" in hex.spot for hex in track.hexes)
    ramp = token(_TOKEN, all_symbols(), "token-ramp", "RAMP", count)
    return Cutouts("Ramps", "One for each ramp spot on this track.", _TOKEN, [ramp])


def weather_tokens(rules: Ruleset) -> Cutouts:
    size = 26.0, 22.0
    pieces = [
        token(size, all_symbols(), f"weather-{id}", it.name, backing=INK)
        for id, it in rules.weathers.items()
    ]
    note = "To roll the weather, draw one blind from them all, and set the gauge."
    return Cutouts("Weather tokens", note, size, pieces)


def rivalry_markers(rules: Ruleset) -> Cutouts:
    """Return markers for what no dial shows. The first edition needs none."""
    size, deck = (20.0, 20.0), [card for card in rules.cards.values() if card.count]
    chase, roost = rules.draft.chase, max((card.roost for card in deck), default=0)
    slings = chase or roost or any(card.slingshot for card in deck)
    kinds = (
        (slings, "card-overtake", "SLINGSHOT", "Slingshot lasts a round"),
        (roost, "card-roost", f"ROOSTED −{roost}", "Roosted lasts a round"),
        (chase, "icon-wipeout", f"CHASE, TO {chase}", "Chase is yours from your first wipeout on"),
    )
    pieces = [
        token(size, all_symbols(), symbol, name, MOST_RIDERS, backing=INK, colour="#ff5a1f")
        for needed, symbol, name, _ in kinds
        if needed
    ]
    note = " ".join(f"{words}." for needed, *_, words in kinds if needed)
    return Cutouts("Rivalry tokens", note, size, pieces)


def stand_ups(rules: Ruleset) -> Cutouts:
    width, height = _STAND_UP
    pieces = []
    for (id, athlete), colour in zip(rules.athletes.items(), cycle(SEAT_COLOURS)):
        face = _face(id, athlete.name, colour)
        back = tag("g", face, transform=f"rotate(180 {width / 2} {height / 2})")
        folds = "".join(f"M0 {y}h{width}" for y in (10, height / 2, height - 10))
        dotted = tag("path", d=folds, stroke=GREY, stroke_width=0.2, stroke_dasharray="0.3 0.8")
        pieces.append(Cutout(picture(_STAND_UP, all_symbols(), face, back, dotted)))
    note = "Fold on the dotted lines, and glue one foot over the other."
    return Cutouts("Rider stand-ups", note, _STAND_UP, pieces)


def _face(athlete: str, name: str, colour: str) -> Element:
    word = name.split()[-1].upper()
    return tag(
        "g",
        stamp(f"rider-{athlete}", (9, 44), 17, color=colour),
        label(word, (9, 55), min(24 / len(word), 2.8)),
        rect((1, 59, 16, 8), fill=colour),
    )


def _card(rules: Ruleset, card: Card) -> Cutout:
    width, _ = _CARD
    is_early = card in BEFORE_THE_MOVE
    face = picture(
        _CARD,
        all_symbols(),
        rect((3, 11, width - 6, 24), rx=2, fill="#263141"),
        stamp(f"card-{card}", (width / 2, 23), 22),
        rect((3, 53, width - 6, 5), rx=1, fill=INK if is_early else PALE),
        label(moment(card).upper(), (width / 2, 55.5), 2.5, fill="#fff" if is_early else INK),
    )
    name = Span(rules.cards[card].name.upper(), bold=True, italic=True)
    captions = [
        Caption([name], (3, 4.5, width - 6, 5), 12),
        Caption(card_text(rules, card), (3, 38, width - 6, 13), 8.5),
    ]
    return Cutout(face, captions, rules.cards[card].count)
