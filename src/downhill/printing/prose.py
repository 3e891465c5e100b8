"""A rulebook's Markdown as the blocks of a kit."""

from collections.abc import Iterator

from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode

from downhill.plugin.kit import Aside, Block, Heading, Items, Paragraph, Span, TextTable


def blocks_of(markdown: str) -> list[Block]:
    """Return the Markdown's blocks, without its title.

    >>> blocks_of("# Title\\n## Slopes")
    [Heading(text='Slopes')]
    """
    tokens = MarkdownIt("commonmark", {"html": False}).enable("table").parse(markdown)
    return list(_blocks(SyntaxTreeNode(tokens)))


def _blocks(parent: SyntaxTreeNode) -> Iterator[Block]:
    for node in parent.children:
        match node.type:
            case "heading" if node.tag != "h1":
                yield Heading("".join(span.text for span in _spans(node)))
            case "paragraph":
                yield Paragraph(list(_spans(node)))
            case "blockquote":
                yield Aside(list(_blocks(node)))
            case "bullet_list" | "ordered_list":
                items = [list(_blocks(item)) for item in node.children]
                yield Items(items, numbered=node.type == "ordered_list")
            case "table":
                rows = (row for part in node.children for row in part.children)
                yield TextTable([[list(_spans(cell)) for cell in row.children] for row in rows])


def _spans(parent: SyntaxTreeNode, *, bold: bool = False, italic: bool = False) -> Iterator[Span]:
    for node in parent.children:
        if node.children:
            yield from _spans(
                node, bold=bold or node.type == "strong", italic=italic or node.type == "em"
            )
        else:
            yield Span(" " if node.type == "softbreak" else _tied(node.content), bold, italic)


def _tied(words: str) -> str:
    """Return the words with a no-break space before each ◆, so that none starts a line."""
    return words.replace(" ◆", "\N{NO-BREAK SPACE}◆")
