"""Reading a PDF back."""

import re
from collections import Counter
from random import Random

import numpy as np
import pypdfium2

from downhill.games import PLUGINS
from downhill.plugin.setups import Request

MM = 72 / 25.4


def setup_for(game, track=None, rules="", picks=(), edition=None):
    plugin = PLUGINS[game]
    house = plugin.standards.house_rules(edition, rules, "Ours")
    request = Request(len(picks) or 2, track, picks=picks, house=house)
    return plugin.setup_from_request(request, Random(0))


def pixels(page, per_mm=2):
    """The page's red, green and blue, from 0 to 1."""
    return page.render(scale=per_mm / MM, rev_byteorder=True).to_numpy()[:, :, :3] / np.float32(255)


class Pdf:
    def __init__(self, data):
        self.pages = list(pypdfium2.PdfDocument(data))
        self.texts = [" ".join(it.get_textpage().get_text_range().split()) for it in self.pages]
        self.text = " ".join(self.texts)

    def part(self, first, after):
        """The words from one heading to the next."""
        return re.search(f"{first}(.*?){after}", " ".join(self.texts[1:]))[1]

    def boards(self):
        """The ids in the pages' headings."""
        headings = (re.match(r"[^·]+ · .{1,80}? Board (\w+)", text) for text in self.texts[1:])
        return [found[1] for found in headings if found]

    def count(self, words, text):
        return Counter({it: len(re.findall(rf"\b{re.escape(it)}\b", text)) for it in words})
