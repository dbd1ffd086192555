"""Cutting a line into names of types, nations, numbers, ID letters, details and plain words."""

import re
from collections.abc import Iterator, Sequence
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
    r"[a-z-]+/[a-z]:[0-9]+|w/o\b|w/|[0-9]+,[0-9](?=\s?cm)|[,;|\t:=()\[\]{}+&?!]|\.(?=\s|$)"
    r"|(?:[^\s,;|:=()\[\]{}+&?!.\"“”„]|\.(?=\S))+"
)
_RESPACED = (
    (r"[×✕✖*]", " x "),
    (r"(?<![\w/.-])([0-9]+(?:\.[0-9]+)?)(?:x(?![a-z]{4})|X(?![a-z]))", r"\1 x "),
    (r"(?<![\w/-])[xX](?=[0-9]+\b)|(?<=[A-Z0-9)])x(?=[0-9]+\b)", " x "),
    (r"(?i)\bhalf track", "halftrack"),
    (r"\b([A-Z]{1,2}) ?(?:–|—|\.\.+|…| to | thru | through | bis ) ?([A-Z]{1,2})\b(?![-/])", r"\1-\2"),
    (r"(?<= )([A-Z]) - ([A-Z])\b(?![-/])", r"\1-\2"),
    (r"[‐‑−]|(?<=\w)–(?=\w)", "-"),
    (r"\.{2,}|…|—", " - "),
)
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
    """Those of a type's name."""

    @property
    def plain(self) -> str:
        return folded(self.text)


def tokens_of(line: str, index: NameIndex) -> list[Token]:
    """All of a line, in order. A type's name is as long as it can be."""
    tokens: list[Token] = []
    for part in split_at_details(line.replace("’", "'")):
        if isinstance(part, Detail):
            tokens.append(Token("detail", part.text, part))
        else:
            tokens += _tokens(_words(part, index), index)
    return tokens


def _words(text: str, index: NameIndex) -> list[Word]:
    for pattern, spaced in _RESPACED:
        text = re.sub(pattern, spaced, text)
    words = []
    for match in _WORD.finditer(text):
        word, spaced = match[0], text[match.start() - 1 : match.start()].isspace()
        nation, slash, name = word.partition("/")
        if slash and name and named_nation(nation) and not index.finder.with_id(word.casefold()):
            words += [Word(nation, spaced), Word(name, True)]
        else:
            words.append(Word(word, spaced))
    return words


def _tokens(words: Sequence[Word], index: NameIndex) -> Iterator[Token]:
    place = 0
    while place < len(words):
        if name := index.name_at(words, place):
            yield Token("name", spelled(name), words=name)
            place += len(name)
        elif nation := _nation_at(words, place):
            yield nation
            place += len(nation.words)
        else:
            yield _token(words[place].text)
            place += 1


def spelled(words: Sequence[Word]) -> str:
    """The words as they were written."""
    return "".join(f" {word.text}" if word.spaced else word.text for word in words).strip()


def _nation_at(words: Sequence[Word], place: int) -> Token | None:
    first = words[place].text
    if first.casefold() in ("free", "new", "north", "south", "united", "soviet", "red", "great", "vichy", "waffen"):
        pair = tuple(words[place : place + 2])
        if pair[-1].text.isalpha() and (heading := heading_of(spelled(pair))):
            return Token("nation", spelled(pair), heading=heading, words=pair)
    if not first[0].isalpha() or (len(first) < 3 and not first.isupper()):
        return None
    heading = heading_of("SS" if first.startswith("SS-") else first.removesuffix("'s").removesuffix("'"))
    if heading and is_place(first):
        heading = Heading(heading.nation, firm=False)
    return Token("nation", first, heading=heading, words=(words[place],)) if heading else None


def _token(text: str) -> Token:
    if text in _MARKS:
        return Token("mark", text)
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
