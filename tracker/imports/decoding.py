"""From the bytes of a list to its lines."""

import re
import unicodedata

from tracker.core.limits import LARGEST_LIST, MOST_LINES, check_limit, megabytes
from tracker.errors import GameError

_WIDE, _NARROW = ["utf_16", "utf_16_le", "utf_16_be"], ["utf_8", "cp1252"]
_NOT_TEXT = re.compile(r"(?m)^```.*|\x1b\[[0-9;]*m")
"""A Markdown fence, or a terminal's color."""
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\xad\x1a"))


def decoded(content: bytes) -> str | None:
    """The bytes as UTF-8, UTF-16 or Windows-1252, or None if they are none of these."""
    from charset_normalizer import from_bytes  # Only an import needs it.

    # A list is too short and too full of signs for the library's own ranking, which takes some Windows-1252 for UTF-16
    # and some UTF-8 for Windows-1252. Only UTF-16 has zero bytes, and a wrong reading is always the longer.
    readings = from_bytes(
        content, cp_isolation=_WIDE if 0 in content else _NARROW, threshold=10, preemptive_behaviour=False
    )
    return min(map(str, readings), key=lambda text: len(text.encode()), default=None)


def text_from(content: bytes, name: str) -> str:
    """The text of a list. Raises GameError if it is too large, or is no text."""
    if len(content) > LARGEST_LIST:
        raise GameError(f"{name} is too large for an order of battle: the limit is {megabytes(LARGEST_LIST)}.")
    text = decoded(content)
    if text is None or content.startswith((b"%PDF", b"{\\rtf", b"\xd0\xcf\x11\xe0")) or re.search("[\0-\x08]", text):
        kinds = "a game, a VASL save, a vasl-templates scenario, an .xlsx workbook, CSV or plain text"
        raise GameError(f"{name} is not {kinds}.")
    return text


def lines_of(text: str, name: str) -> list[str]:
    """Its lines, with one kind of space and nothing invisible. Raises GameError if there are too many."""
    check_limit(len(text), LARGEST_LIST, "characters", f"{name} has")
    text = re.sub(
        r"\r\r\n|\r\n?|[\v\f\x85\u2028\u2029]", "\n", unicodedata.normalize("NFC", text).translate(_INVISIBLE)
    )
    lines = re.sub(r"[^\S\t\n]", " ", _NOT_TEXT.sub("", text)).rstrip("\n\t ,;").split("\n")
    check_limit(len(lines), MOST_LINES, "lines", f"{name} has")
    return lines
