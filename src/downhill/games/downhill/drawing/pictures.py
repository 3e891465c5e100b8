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
_COLOURS = "#7b3fc4", "#c2266d", "#0d7f86", "#b3261e", "#2f55d4", "#6b7a12", "#3b2a22"
"""For new tokens and athletes, in turn. No built-in token has any of them."""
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
    """Return an entry's `<symbol>`: by its `icon`, or else its own art, or else by its effects."""
    entry, name = getattr(rules, table)[id], f"{PREFIXES[table]}-{id}"
    if entry.icon == "auto" and name in _built_in():
        return _built_in()[name]
    main, *others = icons_of(rules, table, id)
    own = [it for it in getattr(rules, table) if f"{PREFIXES[table]}-{it}" not in _built_in()]
    colour = _COLOURS[own.index(id) % len(_COLOURS) if id in own else -1]
    if table == "hazards":
        parts = _token(main, colour)
    elif table == "athletes":
        parts = _badge(main, colour)
    elif others:
        second = _icon(others[0], "translate(19 18)scale(.3)")
        backing = tag("circle", cx=19, cy=18, r=10.5, fill=INK, stroke=_PAPER, stroke_width=1)
        parts = [_icon(main, "translate(-3 -2)scale(.9)"), backing, second]
    else:
        parts = [_icon(main)]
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
