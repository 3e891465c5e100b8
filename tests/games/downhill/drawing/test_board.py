import re
from functools import cache
from math import dist
from random import Random
from xml.etree.ElementTree import Element, fromstring

import pytest
from msgspec.structs import replace

from downhill.games.downhill.drawing import UNIT, bounds, centre, draw_board, draw_thumbnail
from downhill.games.downhill.drawing.geometry import grown
from downhill.games.downhill.drawing.relief import Relief
from downhill.games.downhill.drawing.scenery import FEATURES
from downhill.games.downhill.mountain.codex import codex, random_mountain
from downhill.games.downhill.mountain.track import Track, build

SVG = "{http://www.w3.org/2000/svg}"
TRACKS = {id: build(blueprint) for id, blueprint in codex().items()}
TRACKS["random"] = build(random_mountain(Random(1)))

every_track = pytest.mark.parametrize("track", TRACKS.values(), ids=TRACKS)
both_drawings = pytest.mark.parametrize("draw", [draw_board, draw_thumbnail])


@cache
def board(track: Track) -> Element:
    return fromstring(draw_board(track))


def copies(track: Track, art: str) -> list[Element]:
    """The board's uses of any art whose name matches the pattern."""
    layers = board(track).find(f"{SVG}g")
    assert layers is not None
    uses = layers.iter(f"{SVG}use")
    return [use for use in uses if re.fullmatch(f"#board-({art})", use.attrib["href"])]


def position(use: Element) -> tuple[float, float]:
    if moved := re.match(r"translate\((\S+) (\S+?)\)", use.get("transform", "")):
        return float(moved[1]), float(moved[2])
    return float(use.attrib["x"]), float(use.attrib["y"])


@every_track
def test_every_hex_is_drawn_once_in_its_place(track: Track) -> None:
    drawn = copies(track, "hex-.*")
    assert [int(use.attrib["data-index"]) for use in drawn] == [hex.index for hex in track.hexes]
    for hex, use in zip(track.hexes, drawn, strict=True):
        assert position(use) == pytest.approx(centre(hex), abs=0.01)
        assert ("chasm" in use.attrib["href"]) == hex.chasm
        if not (hex.chasm or hex.start or hex.finish):
            assert hex.lane in use.attrib["href"]
            assert ("corner" in use.attrib["href"]) == (hex.corner is not None)


@every_track
def test_every_corner_has_the_sign_for_its_bend(track: Track) -> None:
    signs = [use.attrib["href"] for use in copies(track, "(hairpin|corner)-(left|right)")]
    assert signs == [
        f"#board-{'hairpin' if c.hairpin else 'corner'}-{'right' if c.bend > 0 else 'left'}"
        for c in track.corners
    ]


@every_track
def test_every_drop_along_a_lane_shows_its_gain(track: Track) -> None:
    drops = [
        min(hex.elevation - track.hexes[hex.steps["ahead"]].elevation, 3)
        for hex in track.hexes
        if "ahead" in hex.steps
    ]
    gains = [int(use.attrib["href"][-1]) for use in copies(track, r"gain-\d")]
    assert gains == [drop for drop in drops if drop > 0]


@every_track
def test_scenery_keeps_off_the_trail(track: Track) -> None:
    centres = [centre(hex) for hex in track.hexes]
    for feature in {feature for features in FEATURES.values() for feature in features}:
        for at in map(position, copies(track, feature.art)):
            assert min(dist(at, hex) for hex in centres) > UNIT + feature.height / 2


@every_track
def test_the_land_meets_the_trail_at_its_elevation(track: Track) -> None:
    relief = Relief(track, grown(bounds(track), 100, 100), Random(0))
    misses = []
    for hex in track.hexes:
        x, y = centre(hex)
        height = relief.heights[abs(relief.y - y).argmin(), abs(relief.x - x).argmin()]
        misses.append(abs(height - hex.elevation))
    assert sum(misses) / len(misses) < 0.15


@every_track
def test_the_bounds_hold_the_trail_and_the_view_holds_the_bounds(track: Track) -> None:
    left, top, width, height = bounds(track)
    assert all(
        left < x < left + width and top < y < top + height for x, y in map(centre, track.hexes)
    )
    x, y, across, down = map(float, board(track).attrib["viewBox"].split())
    assert x < left < left + width < x + across
    assert y < top < top + height < y + down


@every_track
def test_ids_are_prefixed_and_every_reference_resolves(track: Track) -> None:
    ids = [element.attrib["id"] for element in board(track).iter() if "id" in element.attrib]
    assert len(ids) == len(set(ids))
    assert all(id.startswith("board-") for id in ids)
    values = " ".join(value for element in board(track).iter() for value in element.attrib.values())
    assert set(re.findall(r"#(board-[\w-]+)", values)) <= set(ids)


@every_track
@both_drawings
def test_a_drawing_is_light_repeatable_and_needs_no_styles(track: Track, draw) -> None:
    svg = draw(track)
    assert svg == draw(Track(track.blueprint))
    assert len(svg) < (320_000 if draw is draw_board else 24_000)
    for element in fromstring(svg).iter():
        assert element.tag.removeprefix(SVG) not in {"style", "script", "filter", "image"}
        assert "style" not in element.attrib


@both_drawings
@pytest.mark.parametrize("name", ["<script>x</script>", '"/><a b="&amp;', "]]><!--", "a />"])
def test_hostile_names_stay_text(draw, name: str) -> None:
    blueprint = TRACKS["random"].blueprint
    sectors = tuple(replace(sector, name=name) for sector in blueprint.sectors)
    root = fromstring(draw(build(replace(blueprint, name=name, sectors=sectors))))
    assert root.findtext(f"{SVG}desc") == name
    assert not {f"{SVG}script", f"{SVG}a"} & {element.tag for element in root.iter()}
    if draw is draw_board:
        assert [text.text for text in root.iter(f"{SVG}text")].count(name.upper()) == len(sectors)


def test_characters_that_xml_cannot_hold_are_dropped() -> None:
    track = Track(replace(TRACKS["random"].blueprint, name="a\x00b\ud800"))
    assert fromstring(draw_thumbnail(track)).findtext(f"{SVG}desc") == "ab"
