"""The plain text of the HTML that vasl-templates keeps in its free-text fields."""

import re
from html.parser import HTMLParser

_BLOCKS = {"p", "div", "li", "ul", "ol", "tr", "table", "hr", "h1", "h2", "h3", "h4", "h5", "h6"}
_UNSEEN = {"script", "style", "title"}
_STRUCK = {"s", "strike", "del"}
_RAISED = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")


def plain_text(markup: str) -> str:
    """What a browser would show, in printable lines. Raised figures stay raised, so that A5² is never A52."""
    reader = _HtmlReader()
    markup = re.sub(r"<(?!!--|[^<>]*>)", "&lt;", markup)  # A tag that never closes is text, and is slow to parse.
    reader.feed(markup.replace("<![", "<!("))  # The parser raises at a marked section that it does not know.
    reader.close()
    # A <br> within a sentence only fits the text to the width of a label in VASL.
    text = re.sub(r"(?<=[.:;!?)]) *\r", "\n", "".join(reader.parts))
    lines = (" ".join("".join(c if c.isprintable() else " " for c in line).split()) for line in text.split("\n"))
    return "\n".join(filter(None, lines))


class _HtmlReader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.parts: list[str] = []
        self._open: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._open.add(tag)
        if tag in _BLOCKS:
            self.parts.append("\n• " if tag == "li" else "\n")
        elif tag in _STRUCK:
            self.parts.append("[struck out: ")
        elif tag == "br":
            self.parts.append("\r")
        elif tag in ("td", "th"):
            self.parts.append(" ")
        elif tag == "img":
            self.parts.append(f"[{dict(attrs).get('alt') or 'picture'}]")

    def handle_endtag(self, tag: str) -> None:
        self._open.discard(tag)
        if tag in _BLOCKS:
            self.parts.append("\n")
        elif tag in _STRUCK:
            self.parts.append("]")

    def handle_data(self, data: str) -> None:
        if not self._open & _UNSEEN:
            text = re.sub(r"\s+", " ", data.replace("\xad", ""))
            self.parts.append(text.translate(_RAISED) if "sup" in self._open else text)
