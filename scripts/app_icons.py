"""Draw the installed page's PNG icons from its SVG one.

python scripts/app_icons.py
"""

import re

import typst

from downhill.server.http.app import WEB

ART = (WEB / "styles" / "icon.svg").read_text(encoding="utf-8")
INK = "#10151c"
MOUNTAIN = "".join(re.findall(r"<path .*?/>", ART))


def on_square(scale: float) -> str:
    """Return the mountain on a ground with no corners, since the system cuts its own."""
    place = f"translate(16 15.5) scale({scale}) translate(-16 -16.5)"
    return _svg(f'<rect width="32" height="32" fill="{INK}"/><g transform="{place}">{MOUNTAIN}</g>')


def silhouette() -> str:
    """Return the mountain in white alone, which is all that Android's status bar shows."""
    stencil = re.sub(r'fill="#\w+"', 'fill="#fff"', MOUNTAIN).replace(INK, "#000")
    return _svg(
        f'<mask id="m">{stencil}</mask><path d="M0 0h32v32H0z" fill="#fff" mask="url(#m)"/>'
    )


def png(svg: str, pixels: int) -> bytes:
    page = f"#set page(width: {pixels}pt, height: {pixels}pt, margin: 0pt, fill: none)"
    source = f"{page}\n#image(bytes(sys.inputs.svg), width: 100%)"
    return typst.compile(source.encode(), format="png", ppi=72, sys_inputs={"svg": svg})


def _svg(content: str) -> str:
    return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32">{content}</svg>'


if __name__ == "__main__":
    for name, svg, pixels in [
        ("icon", ART, 192),
        ("icon", ART, 512),
        # A mask may leave only a circle, four fifths as wide.
        ("maskable", on_square(0.7), 512),
        ("apple", on_square(0.86), 180),
        ("badge", silhouette(), 96),
    ]:
        (WEB / "icons" / f"{name}-{pixels}.png").write_bytes(png(svg, pixels))
