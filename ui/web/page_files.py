"""The files that make up the page. `index.html` finds the rest in a folder "static" beside it."""

import re
from pathlib import Path

from print.style import BOLD_FONT, REGULAR_FONT

STATIC = Path(__file__).parent / "static"
STYLESHEET = "all.css"
TYPES = {".js": "text/javascript", ".css": "text/css", ".ttf": "font/ttf", ".svg": "image/svg+xml"}
FILES = {path.name: path for path in (*STATIC.iterdir(), REGULAR_FONT, BOLD_FONT) if path.suffix in TYPES}
_GENERAL = ("base.css", "frame.css", "nodes.css")


def stylesheet() -> bytes:
    """What `STYLESHEET` holds: every CSS file, with the general ones first so that a fitted node can override them."""
    others = sorted(name for name in FILES if name.endswith(".css") and name not in _GENERAL)
    return scalable(b"\n".join(FILES[name].read_bytes() for name in (*_GENERAL, *others)))


def scalable(css: bytes) -> bytes:
    """With each size of text in pixels multiplied by --text, which follows the owner's setting."""
    return re.sub(rb"font-size: ([0-9.]+px)", rb"font-size: calc(\1 * var(--text))", css)
