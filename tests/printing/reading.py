"""Reading a PDF back."""

import re
from collections import Counter

import pypdfium2

MM = 72 / 25.4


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
