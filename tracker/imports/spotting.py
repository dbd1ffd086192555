"""Finding where the name of a type begins and ends among a line's words."""

import re
from bisect import bisect_left
from collections.abc import Sequence
from difflib import get_close_matches
from functools import cache, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

from cards_data.ordnance.schema import CardType
from cards_data.search import names_of, squash
from tracker.imports.naming import Finder, name_key
from tracker.imports.words import DOUBTFUL, NO_NAME, folded

_LONGEST_NAME = 10
"""In words and brackets."""
_PASSED_OVER = ("ausf", "mk", "mark")
_ENDS_A_NAME = frozenset((*";|\t:=[]{}+&?!", "-", "–", "x", "X"))


class Word(NamedTuple):
    text: str
    spaced: bool
    """Whether a space comes before it."""


@lru_cache(maxsize=2)
def _keys_of(cards: tuple[CardType, ...]) -> tuple[frozenset[str], frozenset[str], list[str]]:
    """The whole names, the runs of words in them, and both in order."""
    whole = frozenset(name for card in cards for name in names_of(card))
    runs = set()
    for name in {name for card in cards for name in (card.name, *card.aliases)}:
        keys = [squash(word) for word in re.findall(r"[^\s()-]+", name)]
        runs |= {"".join(keys[first:end]) for first, end in combinations(range(len(keys) + 1), 2)}
    runs |= {re.sub(r"([aou])e", r"\1", run) for run in runs}
    named = frozenset(run for run in runs if len(run) > 3 and re.search("[a-z]", run))
    return whole, named, sorted(whole | named)


class NameIndex:
    """The names of a finder's types, and every run of words in them, such as "Blitz" and "PaK 40"."""

    def __init__(self, finder: Finder) -> None:
        self.finder = finder
        self._whole, self._runs, self._sorted = _keys_of(tuple(finder.cards))
        self._begins_a_name = cache(self._is_a_beginning)
        self._may_lead = cache(self._may_be_first)

    def _may_be_first(self, word: str) -> bool:
        key = name_key(word)
        if not word[0].isalnum():
            return False
        return (
            word[0].isdigit() or "/" in word or key in _PASSED_OVER or self._begins_a_name(key.removesuffix("s") or key)
        )

    def _is_a_beginning(self, key: str) -> bool:
        place = bisect_left(self._sorted, key)
        return place < len(self._sorted) and self._sorted[place].startswith(key)

    def _begins_a_whole_name(self, key: str) -> bool:
        return any(name.startswith(key) for name in self._whole)

    def is_whole(self, text: str) -> bool:
        """Whether it is all of some type's name or nickname, or their plural."""
        key = name_key(text)
        return key in self._whole or key.removesuffix("s") in self._whole

    def is_near(self, text: str) -> bool:
        """Whether it could be a name with a slip of the finger in it."""
        key = name_key(text)
        alike = self._sorted[bisect_left(self._sorted, key[:2]) : bisect_left(self._sorted, key[:2] + "~")]
        return len(key) > 3 and bool(get_close_matches(key, alike, 1, 0.8))

    def name_at(self, words: Sequence[Word], start: int) -> tuple[Word, ...]:
        """The most words from `start` on that are a name, or the beginning of one. Nothing if there are none."""
        if not self._may_lead(words[start].text):
            return ()
        if "/" in words[start].text and self.finder.with_id(words[start].text.casefold()):
            return (words[start],)
        key, found, is_whole = "", 0, False
        if words[start].text[0].isdigit():
            for length in (2, 3):
                text = " ".join(word.text for word in words[start : start + length])
                if start + length <= len(words) and self.finder.designated(text):
                    found = length
        for length, word in enumerate(words[start : start + _LONGEST_NAME], 1):
            if word.text in _ENDS_A_NAME:
                break
            if word.text in "(),./" or word.text.casefold() in _PASSED_OVER:
                continue
            if key.isdecimal() and word.text[0].isdigit() and "/" not in word.text[:2]:  # "1 20mm" is no 120mm.
                break
            key += name_key(word.text)
            single = key.removesuffix("s") if word.text.endswith("s") and len(key) > 2 else key
            if not self._begins_a_name(single):
                break
            span = words[start : start + length]
            whole = key in self._whole or single in self._whole
            if length > found and self._is_name(span, (key, single), whole, is_whole) and self._keeps_its_marks(span):
                found, is_whole = length, whole
        if not found:
            return ()
        span = words[start : start + found]
        texts = [word.text for word in span]
        if texts.count("(") > texts.count(")") and [word.text for word in words[start + found :][:1]] == [")"]:
            found += 1
        return tuple(words[start : start + found])

    def _is_name(self, span: Sequence[Word], keys: tuple[str, str], whole: bool, after_whole: bool) -> bool:
        last = span[-1].text
        if not re.search("[a-z]", keys[1]):
            return whole and last.endswith("s")  # As in "88s".
        if len(span) == 1 and re.fullmatch(r"[0-9.,]+[cm]m", last):  # A caliber alone is no name.
            return False
        if span[0].text.isdecimal() and len(span) == 2 and len(last) == 1:  # "6 C" is no Mark VIC.
            return False
        if whole:
            return len(span) > 1 or folded(last) not in NO_NAME
        if len(span) > 1 and span[0].text.isdecimal() and not self._begins_a_whole_name(keys[1]):  # A count.
            return False
        if after_whole and len(last) <= 2:  # The letter or the count of a whole name.
            return False
        if all(folded(word.text) in NO_NAME or folded(word.text) in DOUBTFUL for word in span):
            return False
        is_mark = bool(re.search("[0-9]", last)) or (len(span) > 1 and last.removesuffix("s").isupper())
        return not self._runs.isdisjoint(keys) or (is_mark and len(keys[1]) > 2)

    def _keeps_its_marks(self, span: Sequence[Word]) -> bool:
        """Whether its commas and brackets belong to the name: "Tiger (2)" is no Tiger II."""
        wanted = []
        for mark, word in pairwise(span):
            if mark.text == ",":
                wanted.append(f", {word.text.casefold()}")
            elif mark.text == "(" and re.fullmatch(r"[A-Za-z]|[12]?[0-9]", word.text):
                wanted.append(f"({word.text.casefold()}")
        if not wanted:
            return True
        cards = self.finder.answering_to(" ".join(word.text for word in span))
        return any(all(marks in card.name.casefold() for marks in wanted) for card in cards)
