"""Cards, tokens and stand-ups."""

from collections.abc import Iterable, Sequence
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, rect, stamp, tag
from downhill.games.downhill.drawing.artwork import all_symbols
from downhill.games.downhill.drawing.palette import ORANGE, PAPER
from downhill.games.downhill.drawing.pictures import symbol_of
from downhill.games.downhill.kit.content import deck, spot_letters
from downhill.games.downhill.kit.riders import PrintedRider
from downhill.games.downhill.mountain.track import Track
from downhill.games.downhill.rules.ruleset import MOST_RIDERS, Card, Ruleset
from downhill.games.downhill.table.wording import MOMENTS, card_text
from downhill.plugin.kit import Caption, Cutout, Cutouts, Span, Style
from downhill.plugin.kit_ink import inverted
from downhill.plugin.kit_layout import GREY, PALE, RULED, label, picture, token
from downhill.plugin.kit_rulebook import listed

NIGHT = "#263141"
_CARD, _TOKEN, _STAND_UP = (38, 61), (18.0, 18.0), (18, 68)


def cards(rules: Ruleset, style: Style) -> Cutouts:
    faces = [_card(rules, card, style) for card in rules.cards]
    note = f"{sum(card.copies for card in faces)} cards, to fit 41 × 63 mm sleeves."
    return Cutouts("Trajectory cards", note, _CARD, faces)


def at_night(symbols: Iterable[Element], style: Style) -> tuple[list[Element], str]:
    """Return sprites that are drawn for a dark ground, and the ground to print them on."""
    return (list(map(inverted, symbols)), "none") if style.low_ink else (list(symbols), NIGHT)


def weather_art(rules: Ruleset, style: Style) -> tuple[list[Element], str]:
    return at_night((symbol_of(rules, "weathers", id) for id in rules.weathers), style)


def hazards(rules: Ruleset) -> Cutouts:
    pieces = []
    for id in rules.lookups.hazards:
        name, letters = rules.hazards[id].name.upper(), spot_letters(rules, id)
        spots = letters * (letters != name[0])
        art, copies = [symbol_of(rules, "hazards", id)], rules.race.tokens_of_each
        pieces.append(token(_TOKEN, art, f"token-{id}", name, copies, note=spots))
    note = "They go in the bag. One may lie on a spot that shows its initial, or a letter under it."
    return Cutouts("Hazard tokens", note, _TOKEN, pieces)


def ramps(track: Track) -> Cutouts:
    count = sum("ramp" in hex.spot for hex in track.hexes)
    ramp = token(_TOKEN, all_symbols(), "token-ramp", "RAMP", count)
    return Cutouts("Ramps", "One for each ramp spot on this track.", _TOKEN, [ramp])


def weather_tokens(rules: Ruleset, style: Style) -> Cutouts:
    size, (art, ground) = (26.0, 22.0), weather_art(rules, style)
    pieces = [
        token(size, art, f"weather-{id}", it.name, backing=ground)
        for id, it in rules.weathers.items()
    ]
    note = "To roll the weather, draw one blind from them all, and set the gauge."
    return Cutouts("Weather tokens", note, size, pieces)


def rivalry_markers(rules: Ruleset, riders: int, style: Style) -> Cutouts:
    """Return markers for what no dial shows. The first edition needs none."""
    size, chase = (20.0, 20.0), rules.draft.chase
    roosts = listed(sorted({f"−{card.roost}" for card in deck(rules) if card.roost}), "or")
    slings = chase or roosts or any(card.slingshot for card in deck(rules))
    kinds = (
        (slings, "card-overtake", "SLINGSHOT", "Slingshot lasts a round"),
        (roosts, "card-roost", f"ROOSTED {roosts}", "Roosted lasts a round"),
        (chase, "icon-wipeout", f"CHASE, TO {chase}", "Chase is yours from your first wipeout on"),
    )
    wanted = {symbol for _, symbol, *_ in kinds}
    art, ground = at_night((it for it in all_symbols() if it.get("id") in wanted), style)
    pieces = [
        token(size, art, symbol, name, min(riders, MOST_RIDERS), backing=ground, colour=ORANGE)
        for needed, symbol, name, _ in kinds
        if needed
    ]
    note = " ".join(f"{words}." for needed, *_, words in kinds if needed)
    return Cutouts("Rivalry tokens", note, size, pieces)


def stand_ups(field: Sequence[PrintedRider], style: Style) -> Cutouts:
    width, height = _STAND_UP
    pieces = []
    for rider in field:
        face = _face(rider, style)
        back = tag("g", face, transform=f"rotate(180 {width / 2} {height / 2})")
        folds = "".join(f"M0 {y}h{width}" for y in (10, height / 2, height - 10))
        dotted = tag("path", d=folds, stroke=GREY, stroke_width=0.2, stroke_dasharray="0.3 0.8")
        pieces.append(Cutout(picture(_STAND_UP, rider.art, face, back, dotted)))
    note = "Fold on the dotted lines, and glue one foot over the other."
    return Cutouts("Rider stand-ups", note, _STAND_UP, pieces)


def _face(rider: PrintedRider, style: Style) -> Element:
    word = ["?", *rider.text.name.split()][-1].upper()
    return tag(
        "g",
        rider.figure((9, 44), 17),
        label(word, (9, 55), min(24 / len(word), 2.8)),
        rect((1, 59, 16, 1.5 if style.low_ink else 8), fill=rider.colour),
    )


def _card(rules: Ruleset, card: Card, style: Style) -> Cutout:
    width, _ = _CARD
    moment = rules.cards[card].when
    is_early = moment == "before-move"
    art, ground = at_night([symbol_of(rules, "cards", card)], style)
    strip, ink = ({"fill": INK}, "#fff") if is_early else ({"fill": PALE}, INK)
    if style.low_ink:
        strip, ink = {"fill": "none", **(RULED if is_early else {})}, INK
    face = picture(
        _CARD,
        art,
        rect((3, 11, width - 6, 24), rx=2, fill=ground),
        stamp(f"card-{card}", (width / 2, 23), 17 if style.low_ink else 22),
        rect((3, 53, width - 6, 5), rx=1, **strip),
        label(MOMENTS[moment].upper(), (width / 2, 55.5), 2.5, fill=ink),
    )
    name = Span(rules.cards[card].name.upper(), bold=True, italic=True)
    captions = [
        Caption([name], (3, 4.5, width - 6, 5), 12),
        Caption(card_text(rules, card), (3, 38, width - 6, 13), 8.5),
    ]
    return Cutout(face, captions, rules.cards[card].count, _back(style))


def _back(style: Style) -> str:
    """Return a card's back. Its white border hides a printer's drift of a millimetre or two."""
    width, height = _CARD
    ground, ink = ("none", INK) if style.low_ink else (NIGHT, PAPER)
    line = {"fill": "none", "stroke_linejoin": "round", "stroke_linecap": "round"}
    return picture(
        _CARD,
        (),
        rect((3, 3, width - 6, height - 6), rx=2.5, fill=ground),
        tag("path", d="M7 35 16 17l4.5 8 3-4L31 35", stroke=ink, stroke_width=0.7, **line),
        tag("path", d="M16 21q-3 4 1.5 6.5T16 35", stroke=ORANGE, stroke_width=0.9, **line),
        label("DOWNHILL", (width / 2, 41), 4.6, fill=ink, font_style="italic"),
    )
