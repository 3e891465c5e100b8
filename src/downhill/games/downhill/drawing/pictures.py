"""A picture for each of a ruleset's entries, made from the built-in art to suit what it does."""

from copy import deepcopy
from functools import cache
from xml.etree.ElementTree import Element

from downhill.formats.svg import INK, document, sprite_sheet, tag
from downhill.games.downhill.drawing.artwork import all_symbols, art
from downhill.games.downhill.rules.ruleset import CardRules, Ruleset, Weather

PREFIXES = {
    "cards": "card",
    "weathers": "weather",
    "hazards": "token",
    "tricks": "trick",
    "athletes": "rider",
}
"""The tables whose entries have pictures. That of `cards.tuck` is the symbol `card-tuck`."""

_PAPER = "#f4f1e8"
_COLOURS = (
    "#7b3fc4", "#c2266d", "#0d7f86", "#b3261e", "#2f55d4", "#6b7a12", "#3b2a22",
    "#c25e00", "#1b7a34", "#16295c", "#a03fa8", "#5c1030",
)  # fmt: skip
"""For new tokens and athletes, in turn. No built-in token has any of them."""
_FRAME_COLOURS = "#3ddc84", "#ff8fc7", "#5cc8ff", "#ffd23f", "#c89bff", "#ff9a52", "#5ff0e0"
_FRAMES = (
    "M0-27 24-14V14L0 27-24 14V-14Z",
    "M-27 0A27 27 0 0 0 27 0 27 27 0 0 0-27 0Z",
    "M-24-24H24V24H-24Z",
    "M-24-25H24V4Q24 21 0 28-24 21-24 4Z",
    "M0-28 27-9 19 25H-19L-27-9Z",
    "M-18-24H28L18 24H-28Z",
)
"""Six shapes and seven colours, each taken in turn, give 42 frames: more than any table holds."""
_GAUGES = {"stamina": "#ff4d57", "integrity": "#19b5ff", "adrenaline": "#ffd23f", "heat": "#ff5a1f"}
_BY_MOMENT = {"strain": "line", "hazard": "bunny-hop", "scrub": "anchor", "wall": "save"}
_BY_USE = {
    "control": "lean",
    "trick": "stunt",
    "slingshot": "overtake",
    "apex": "apex-cut",
    "ahead": "wipeout",
    "behind": "roost",
}
_BY_FAILURE = {"wipeout": "log", "skid": "ice", "slide": "scree", "bog": "mud", "stumble": "roots"}


def sprites(*customs: tuple[str, str, str, str], rules: Ruleset | None = None) -> str:
    """Return every token, rider, face, weather, card, trick and icon as a `<symbol>` in one SVG.

    Each of `customs` is an athlete's id, ride and two colours.
    """
    symbols = [*(symbols_for(rules) if rules else all_symbols()), *art("faces")]
    for id, ride, suit, trim in customs:
        figure = f"#custom-{'board' if ride == 'board' else 'bike'}"
        stamp = tag("use", href=figure, fill=suit, stroke=trim)
        symbols.append(tag("symbol", stamp, id=f"rider-{id}"))
    return sprite_sheet(symbols)


def portraits(rules: Ruleset) -> str:
    """Return a sheet with `portrait-ID` for each athlete whose pawn isn't the built-in one."""
    pawns = {id: symbol_of(rules, "athletes", id) for id in rules.athletes}
    return sprite_sheet(
        tag("symbol", _drawn(pawn), id=f"portrait-{id}", viewBox=pawn.attrib["viewBox"])
        for id, pawn in pawns.items()
        if pawn not in _built_in().values()
    )


def symbols_for(rules: Ruleset) -> list[Element]:
    """Return every built-in symbol, and one for each entry of those rules. None uses another."""
    found = {symbol.attrib["id"]: symbol for symbol in all_symbols()}
    for table, prefix in PREFIXES.items():
        found |= {f"{prefix}-{id}": symbol_of(rules, table, id) for id in getattr(rules, table)}
    return list(found.values())


def picture_of(rules: Ruleset, table: str, id: str) -> str:
    """Return an entry's picture as a whole SVG, for a dark ground. Perks and upgrades have none."""
    symbol = symbol_of(rules, table, id)
    return document(_drawn(symbol), viewBox=symbol.attrib["viewBox"], aria_hidden="true")


def symbol_of(rules: Ruleset, table: str, id: str) -> Element:
    """Return an entry's `<symbol>`: by its `icon`, or else its own art, or else by its effects.

    Borrowed art gets a frame or a colour that no other entry of the table has.
    """
    name = f"{PREFIXES[table]}-{id}"
    if _has_own_art(rules, table, id):
        return _built_in()[name]
    main, *others = icons_of(rules, table, id)
    place = [it for it in getattr(rules, table) if not _has_own_art(rules, table, it)].index(id)
    colour = _COLOURS[place % len(_COLOURS)]
    if table == "hazards":
        parts = _token(main, colour)
    elif table == "athletes":
        emblem = _frame(place, fill=_frame_colour(place), stroke=INK, stroke_width=7)
        parts = [*_badge(main, colour), tag("g", emblem, transform="translate(20 20)scale(.28)")]
    else:
        frame = _frame(place, fill="none", stroke=_frame_colour(place), stroke_width=3)
        parts = [frame, _icon(main, "scale(.66)"), *(_inset(others[0]) if others else ())]
    return tag("symbol", *parts, id=name, viewBox="-30 -30 60 60")


def icons_of(rules: Ruleset, table: str, id: str) -> list[str]:
    """Return the names of the built-in pictures that suit an entry, the best first."""
    entry = getattr(rules, table)[id]
    if entry.icon != "auto":
        return [entry.icon]
    if f"{PREFIXES[table]}-{id}" in _built_in():
        return [id]
    match table:
        case "cards":
            return _for_card(entry)
        case "weathers":
            return _for_weather(entry)
        case "hazards":
            return [_BY_FAILURE[entry.failure]]
        case "tricks":
            return ["whip" if entry.need <= 4 else "backflip" if entry.need == 5 else "360-flip"]
    return ["board" if entry.ride == "board" else "bike"]


def _has_own_art(rules: Ruleset, table: str, id: str) -> bool:
    return getattr(rules, table)[id].icon == "auto" and f"{PREFIXES[table]}-{id}" in _built_in()


def _for_card(card: CardRules) -> list[str]:
    speed = "power-slide" if card.velocity < 0 else "tuck" if card.velocity == 1 else "pump"
    by_use = _BY_USE | {"velocity": speed}
    names = [_BY_MOMENT.get(card.when), *(by_use.get(use, use) for use in card.uses)]
    return list(dict.fromkeys(filter(None, names))) or ["gear"]


def _for_weather(weather: Weather) -> list[str]:
    fitting = {
        "heavy-snow": weather.sight < 0,
        "ice-patch": weather.max_brake < 0,
        "high-winds": weather.trick_need > 0 or weather.draft_reach != 0,
        "loose-scree": weather.corner_dice < 0,
        "loose-mud": min(weather.pedal) < 0,
        "pouring-rain": weather.cooling > 0 or any(it > 0 for it in weather.fails_on.values()),
    }
    return [name for name, fits in fitting.items() if fits] or ["dry-hardpack"]


def _frame(place: int, **paint: str | int) -> Element:
    return tag("path", d=_FRAMES[place % len(_FRAMES)], stroke_linejoin="round", **paint)


def _frame_colour(place: int) -> str:
    return _FRAME_COLOURS[place % len(_FRAME_COLOURS)]


def _inset(icon: str) -> list[Element]:
    """Return a second effect's picture, small and in a corner."""
    backing = tag("circle", cx=19, cy=18, r=10.5, fill=INK, stroke=_PAPER, stroke_width=1)
    return [backing, _icon(icon, "translate(19 18)scale(.3)")]


def _token(icon: str, colour: str) -> list[Element]:
    """Return a disc of its own colour, so that it is never taken for the hazard that it is like."""
    mark = _icon(icon, "scale(.55)")
    if f"token-{icon}" in _built_in():
        mark = _icon(icon)
        del mark[:2]  # Its disc.
    face = tag("circle", r=21.5, fill=colour, stroke=_PAPER, stroke_width=2)
    return [tag("circle", r=23.5, fill=INK), face, mark]


def _badge(icon: str, colour: str) -> list[Element]:
    """Return a pawn, which takes its seat's colour."""
    if f"rider-{icon}" in _built_in():
        return [_drawn(_built_in()[f"rider-{icon}"])]
    if figure := _built_in().get(f"custom-{icon}"):
        return [_drawn(figure, fill=colour, stroke=_PAPER)]
    rim = tag("circle", r=25, fill="none", stroke=_PAPER, stroke_width=6.5)
    seat = tag("circle", r=25, fill="currentColor", stroke=INK, stroke_width=3.6)
    return [rim, seat, tag("circle", r=19.5, fill=INK), _icon(icon, "scale(.52)")]


def _icon(name: str, transform: str = "scale(1)") -> Element:
    ids = (f"{prefix}-{name}" for prefix in (*PREFIXES.values(), "icon"))
    symbol = next(_built_in()[id] for id in ids if id in _built_in())
    return _drawn(symbol, color=_GAUGES.get(name, _PAPER), transform=transform)


def _drawn(symbol: Element, **attributes: str) -> Element:
    """Return a copy of a symbol's art, as a group."""
    style = {key: it for key, it in symbol.attrib.items() if key not in ("id", "viewBox")}
    return tag("g", *map(deepcopy, symbol), **style, **attributes)


@cache
def _built_in() -> dict[str, Element]:
    return {symbol.attrib["id"]: symbol for symbol in all_symbols()}
