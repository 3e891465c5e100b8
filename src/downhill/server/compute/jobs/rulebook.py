"""A rulebook's Markdown as HTML, with an id on each heading for the feed to link to."""

import re
from functools import lru_cache
from itertools import pairwise

from markdown_it import MarkdownIt


def slug(heading: str) -> str:
    """
    >>> slug("Brakes and Heat")
    'brakes-and-heat'
    """
    return re.sub(r"[^a-z0-9]+", "-", heading.lower()).strip("-")


@lru_cache(maxsize=16)
def render(markdown: str) -> str:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    tokens = parser.parse(markdown)
    for token, following in pairwise(tokens):
        # Column alignment arrives as an inline style, which the page's security policy forbids.
        token.attrs.pop("style", None)
        if token.type == "heading_open":
            token.attrSet("id", slug(following.content))
    html: str = parser.renderer.render(tokens, parser.options, {})
    return html
