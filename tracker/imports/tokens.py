"""Cutting a line into names of types, nations, numbers, ID letters, details and plain words."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from string import ascii_uppercase
from typing import Literal

from cards_data.frozen import frozen
from cards_data.nations import named_nation
from tracker.imports.details import Detail, split_at_details
from tracker.imports.headings import Heading, heading_of, is_place
from tracker.imports.spotting import NameIndex, Word
from tracker.imports.words import NUMBERS, folded

TokenKind = Literal["name", "nation", "number", "times", "letters", "detail", "mark", "word"]

_WORD = re.compile(
    r"([\"“”„ ]?)([a-z-]+/[a-z]:[0-9]+|w/o\b|w/|[0-9]+,[0-9](?=\s?cm)|[,;|\t:=()\[\]{}+&?!]|\.(?=\s|$)"
    r"|(?:[^\s,;|:=()\[\]{}+&?!.\"“”„]|\.(?=\S))+)"
)
_RESPACED = (
    (r"(?<=[0-9]{2})\*(?= ?(?:MTR|INF|ART|RCL)\b) ?", " "),  # A short barrel.
    (r"(?<=[0-9]) mm\b", "mm"),
    (r"[×✕✖*]", " x "),
    (r"(?<![\w/.-])([0-9]+(?:\.[0-9]+)?)(?:x(?![a-z]{4})|X(?![a-z]))", r"\1 x "),
    (r"(?<![\w/-])[xX](?=[0-9]+\b)|(?<=[A-Z0-9)])x(?=[0-9]+\b)", " x "),
    (r"(?i)\bhalf track", "halftrack"),
    (r"\b([A-Z]{1,2}) ?(?:–|—|\.\.+|…| to | thru | through | bis ) ?([A-Z]{1,2})\b(?![-/])", r"\1-\2"),
    (r"(?<= )([A-Z]) - ([A-Z])\b(?![-/])", r"\1-\2"),
    (r"[‐‑−]|(?<=\w)–(?=\w)", "-"),
    (r"\.{2,}|…|—", " - "),
)
_EMPHASIS = re.compile(r"</?[biu]>")
_MAY_NEED_SPACING = re.compile(r"[0-9×✕✖*‐‑−–—…]|\.\.|[Hh]alf [Tt]|[A-Z] (?:-|to|thru|through|bis) [A-Z]")
_BEFORE_A_NATION = frozenset(("free", "new", "north", "south", "united", "soviet", "red", "great", "vichy", "waffen"))
_LETTER = r"([A-Za-z])\1?"
_MARKS = frozenset((*",;|\t:=()[]{}+&?!./", "-", "–", "--", "->"))


@frozen
class Token:
    kind: TokenKind
    text: str
    detail: Detail | None = None
    heading: Heading | None = None
    """What a nation's name says."""
    words: tuple[Word, ...] = ()
    """Those of a name, where it may have several."""

    @cached_property
    def plain(self) -> str:
        return folded(self.text)


def tokens_of(line: str, index: NameIndex) -> list[Token]:
    """All of a line, in order. A type's name is as long as it can be."""
    tokens: list[Token] = []
    for part in split_at_details(_EMPHASIS.sub("", line).replace("’", "'")):
        if isinstance(part, Detail):
            tokens.append(Token("detail", part.text, part))
        else:
            tokens += _tokens(_words(part, index), index)
    return tokens


def _words(text: str, index: NameIndex) -> list[Word]:
    if _MAY_NEED_SPACING.search(text):
        for pattern, respaced in _RESPACED:
            text = re.sub(pattern, respaced, text)
    words = []
    for space, word in _WORD.findall(text):
        nation, _, name = word.partition("/")
        if name and named_nation(nation) and not index.finder.with_id(word.casefold()):
            words += [Word(nation, bool(space)), Word(name, True)]
        else:
            words.append(Word(word, bool(space)))
    return words


def _tokens(words: Sequence[Word], index: NameIndex) -> Iterator[Token]:
    place = 0
    while place < len(words):
        if name := index.name_at(words, place):
            token = Token("name", spelled(name), words=name)
        else:
            token = _nation_of_two_words(words, place) or _token(words[place].text)
        yield token
        place += len(token.words) or 1


def spelled(words: Sequence[Word]) -> str:
    """The words as they were written."""
    return "".join(f" {word.text}" if word.spaced else word.text for word in words).strip()


def _nation_of_two_words(words: Sequence[Word], place: int) -> Token | None:
    if words[place].text.casefold() not in _BEFORE_A_NATION:
        return None
    pair = tuple(words[place : place + 2])
    heading = heading_of(spelled(pair)) if pair[-1].text.isalpha() else None
    return Token("nation", spelled(pair), heading=heading, words=pair) if heading else None


def _nation(word: str) -> Heading | None:
    if not word[0].isalpha() or (len(word) < 3 and not word.isupper()):
        return None
    heading = heading_of("SS" if word.startswith("SS-") else word.removesuffix("'s").removesuffix("'"))
    return Heading(heading.nation, firm=False) if heading and is_place(word) else heading


@lru_cache(maxsize=8192)
def _token(text: str) -> Token:
    if text in _MARKS:
        return Token("mark", text)
    if heading := _nation(text):
        return Token("nation", text, heading=heading)
    if text in ("x", "X"):
        return Token("times", text)
    if re.fullmatch(r"-?[0-9]{1,9}(\.[0-9]+)?", text) or folded(text) in NUMBERS:
        return Token("number", text)
    if turn := re.fullmatch(r"T([1-9]|1[0-9])", text):
        return Token("detail", text, Detail("turn", turn[0]))
    return Token("letters" if letters_of(text) else "word", text)


def letters_of(text: str) -> tuple[str, ...]:
    """The ID letters of "B", "A-F", "A/C" or "DEF". Nothing if it is not written so."""
    text = text.strip("#'")
    if "/" in text:
        parts = [letters_of(part) for part in text.split("/")]
        return tuple(letter for part in parts for letter in part) if all(parts) and text != "w/o" else ()
    if re.fullmatch(_LETTER, text) and (text.isupper() or len(text) == 1):
        return (text.upper(),)
    if re.fullmatch(r"[A-Z]-[A-Z]|[a-z]-[a-z]|([A-Z])\1-([A-Z])\2", text):
        first, last = (ascii_uppercase.index(end[0].upper()) for end in text.split("-"))
        width = len(text) // 2
        return tuple(letter * width for letter in ascii_uppercase[first : last + 1])
    if re.fullmatch(r"[A-Z](-[A-Z]){2,}", text):
        return tuple(text.split("-"))
    return tuple(text) if len(text) > 1 and text in "ABCDEFGHIJKL" else ()


def letters_in(text: str) -> tuple[str, ...] | None:
    """The IDs of a text that should hold nothing else, such as "a-c, F". None if it holds something else."""
    ranged = re.sub(r"\s*(?:[-–—]|\.\.+|\b(?:TO|BIS)\b)\s*", "-", text[:2000].upper())
    letters: list[str] = []
    for word in re.findall(r"[^\s,;&+.()]+", ranged):
        if found := letters_of(word):
            letters += found
        elif word.isalnum() and len(word) <= 2:
            letters.append(word)
        elif word not in ("AND", "UND"):
            return None
    return tuple(letters)
