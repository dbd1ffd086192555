"""What is written to a terminal or a pipe. Text from a player's file must never act there as an escape code."""

import codecs
import io
import os
import re
import sys
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from typing import Any, TextIO

_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
_LOOK_ALIKES = {"−": "-", "–": "-", "—": "-", "·": "-", "×": "x", "★": "*", "†": "+", "≤": "<=", "≥": ">=", "⁄": "/"}


class OutputFailed(Exception):
    """Standard output is full or closed."""

    def __init__(self, error: OSError) -> None:
        self.error = error


def _look_alike(error: UnicodeError) -> tuple[str, int]:
    """For a code page that lacks a character: a minus is still a minus, and "ź" is "z"."""
    assert isinstance(error, UnicodeEncodeError)
    letters = unicodedata.normalize("NFKD", error.object[error.start])
    plain = "".join(_LOOK_ALIKES.get(each, each) for each in letters if not unicodedata.combining(each))
    return plain.encode("ascii", "replace").decode(), error.start + 1


class PlainStream:
    """Spells out control characters. `raw` is the stream itself, for our own escape codes."""

    def __init__(self, raw: TextIO, needed: bool) -> None:
        """Unless it is `needed`, what cannot be written is dropped."""
        self.raw, self._needed = raw, needed
        if isinstance(raw, io.TextIOWrapper):
            raw.reconfigure(errors="look-alike")

    def __getattr__(self, name: str) -> Any:
        return getattr(self.raw, name)

    def write(self, text: str) -> int:
        with self._failing():
            self.raw.write(_CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text))
        return len(text)

    def flush(self) -> None:
        with self._failing():
            self.raw.flush()

    @contextmanager
    def _failing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            with suppress(OSError):  # Else Python would meet the same error on exit, and report it.
                os.dup2(os.open(os.devnull, os.O_WRONLY), self.raw.fileno())
            if self._needed:
                raise OutputFailed(error) from None


@contextmanager
def plain_output() -> Iterator[None]:
    """Within it, standard output and error are `PlainStream`s. One that was closed from the start takes nothing."""
    codecs.register_error("look-alike", _look_alike)
    output: Any = PlainStream(sys.stdout or io.StringIO(), needed=True)
    errors: Any = PlainStream(sys.stderr or io.StringIO(), needed=False)
    with redirect_stdout(output), redirect_stderr(errors):
        yield
