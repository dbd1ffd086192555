"""The model base and the error that everything else builds on."""

import unicodedata
from collections.abc import Iterable

from pydantic import BaseModel, ConfigDict, ValidationError

DOT = " · "


class CardError(Exception):
    """A request that cannot be met. The message is a sentence for the player."""


class Frozen(BaseModel):
    """An immutable model that refuses fields it does not know, so none is silently dropped."""

    # Validators are built on first use: most runs need only a few of them.
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True, allow_inf_nan=False)


def first_fault(error: ValidationError, *within: str) -> str:
    """Say where validation failed and why: "weapons.0.rof: input should be a valid integer"."""
    fault = error.errors()[0]
    place = ".".join(map(str, (*within, *fault["loc"])))
    reason = fault["msg"].removeprefix("Value error, ")
    reason = reason[:1].lower() + reason[1:]
    return f"{place}: {reason}" if place else reason


def plain_text(text: str, longest: int) -> str:
    """Raises ValueError for what no card or file should hold."""
    if len(text) > longest:
        raise ValueError(f"it can have {longest} characters at most, and this has {len(text)}")
    if any(unicodedata.category(character) in ("Cc", "Cs") and character != "\n" for character in text):
        raise ValueError("it holds a control character")
    return text


def dotted(*facts: str) -> str:
    """Join facts into one line, leaving out the empty ones: "ROF 2 · B12"."""
    return DOT.join(fact for fact in facts if fact)


def in_words(items: Iterable[str], conjunction: str = "and") -> str:
    """Join items as a sentence would: "A, B and C"."""
    *most, last = [*items] or [""]
    return f"{', '.join(most)} {conjunction} {last}" if most else last


def lowered(label: str) -> str:
    """A label for the middle of a sentence: "gone" for "Gone", but "AAMG" and "4 FP" as they are."""
    return label.lower() if label[1:].islower() else label


def with_minus(number: int) -> str:
    """With a true minus sign: "3", "−2"."""
    return str(number).replace("-", "−")


def signed(number: int) -> str:
    """As a modifier is written: "+1", "−2", "0"."""
    return f"{number:+}".replace("-", "−") if number else "0"


def counted(number: int, noun: str) -> str:
    """Such as "1 page" or "3 pages"."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"
