"""A table's rulebook follows its house rules."""

import re

import pytest

from downhill.formats.tunables import tunables
from downhill.games import find_plugin
from tests.server.seats import ANN, BOB, OPTIONS, Seats, ok


def book_of(table):
    return ok(table.send("GET", "/rulebook", prefix="/_api"))


@pytest.mark.parametrize("start", [False, True])
@pytest.mark.parametrize(
    ("game", "rules", "words"),
    [
        ("downhill", 'cards.gust = { name = "Gust", velocity = 7 }', "+7 Velocity"),
        ("toboggan", "boulder_damage = 17", "It costs 17 structure"),
        ("road", "paid.6 = 47", ">47<"),
    ],
)
def test_it_has_the_numbers_and_content_in_force(server, game, rules, words, start):
    options = OPTIONS[game] | {"rules_file": rules, "rules_name": "Ours.toml"}
    book = book_of(Seats.lobby(server, ANN, BOB, game=game, options=options, start=start))
    assert words in book["html"]
    assert book["house_rules"] == "Ours"


def test_the_tutorial_has_the_whole_standard_book(server):
    table = Seats.local(server, ANN, options={"tutorial": True})
    assert book_of(table) == ok(server.http.get("/_api/games/downhill/rulebook"))


def test_a_designers_names_stay_text(server):
    keys = [key for key in tunables(find_plugin("downhill").standard_rules()) if ".name" in key]
    rules = "\n".join(f'{key} = "<u>![a](b) [c](d) <e:f> `g`"' for key in keys)
    html = book_of(Seats.lobby(server, ANN, options={"rules_file": rules}))["html"]
    assert "&lt;u&gt;![a](b) [c](d) &lt;e:f&gt; `g`" in html
    assert re.findall(r'<u>|<img|href="[^#]|<code>g', html, re.IGNORECASE) == []
