"""Find cards from what players type."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from enum import IntEnum, auto
from functools import cache, lru_cache
from typing import TYPE_CHECKING, Any, overload

from cards_data.base import CardError, in_words
from cards_data.catalogue import Listed, all_cards, of_nation
from cards_data.classes import class_name
from cards_data.dates import When
from cards_data.frozen import frozen
from cards_data.nations import named_nation, nation_of
from cards_data.schema import VehicleType
from cards_data.wording import weapon_label

if TYPE_CHECKING:
    from cards_data.ordnance.schema import CardType

_NUMERALS = {"XI": "11", "VIII": "8", "VII": "7", "III": "3", "II": "2", "IV": "4", "VI": "6", "V": "5", "I": "1"}
_MARK = re.compile(rf"\b({'|'.join(_NUMERALS)})(?=[A-Z]?[0-9]?\b)")
_PANZER = re.compile(r"\b(panzerkampfwagen|panzer|pzkpfw|pzkfw|pzkw)")
_FILLER = re.compile(r"\b(ausf|mk|mark)\b")
_SPELLED_OUT = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ł": "l"})
_BUILDER = re.compile(r"\(.*?\)")
_UNDATED = When()
FIRST_CLAIM = ("german", "russian")
"""Scripts name these nations' types with no nation, so a name that one of them shares with others is theirs."""


@lru_cache(maxsize=4096)
def squash(text: str) -> str:
    """Keep letters and digits alone, with one spelling for umlauts and for "Panzer"."""
    text = _PANZER.sub("pz", unicodedata.normalize("NFC", text).casefold().translate(_SPELLED_OUT))
    return "".join(c for c in unicodedata.normalize("NFKD", _FILLER.sub("", text) or text) if c.isalnum())


@cache
def _spellings(*names: str) -> frozenset[str]:
    """The names as written, with marks in figures ("Pz 4H"), and with bare vowels ("Bussing")."""
    written = [form for name in names for form in (name, name.replace("½", ".5"))]
    forms = {squash(form) for name in written for form in (name, _MARK.sub(lambda m: _NUMERALS[m[1]], name))}
    return frozenset(forms | {re.sub(r"([aou])e", r"\1", form) for form in forms})


def names_of(card: "CardType") -> frozenset[str]:
    """Every spelling that the type answers to: of its name, title and aliases."""
    return _spellings(card.name, card.title, *card.aliases, _BUILDER.sub("", card.name))


class _Rank(IntEnum):
    NAME = auto()
    NICKNAME = auto()
    BEGINNING = auto()
    INSIDE = auto()
    CLASS = auto()
    SCATTERED = auto()


@frozen
class _Query:
    phrase: str
    words: tuple[str, ...]

    def rank(self, card: "CardType") -> _Rank | None:
        if self.phrase in _spellings(card.name, card.title):
            return _Rank.NAME
        spellings = _spellings(card.name, card.title, *card.aliases)
        if self.phrase in spellings:
            return _Rank.NICKNAME
        if any(spelling.startswith(self.phrase) for spelling in spellings):
            return _Rank.BEGINNING
        if any(self.phrase in spelling for spelling in spellings):
            return _Rank.INSIDE
        kind = squash(f"{nation_of(card.nation).name} {class_name(card)}")
        if not isinstance(card, VehicleType):
            if self.phrase == squash(weapon_label(card.weapon)):
                return _Rank.INSIDE
            kind += f" {card.type.lower()}gun"
        if self.phrase in kind:
            return _Rank.CLASS
        calibers = (f"{weapon.caliber:g}" for weapon in card.weapons if weapon.caliber)
        everything = " ".join([*spellings, kind, *calibers])
        return _Rank.SCATTERED if all(word in everything for word in self.words) else None


@overload
def search(words: str, cards: None = None, when: When = ...) -> list[VehicleType]: ...
@overload
def search(words: str, cards: Iterable[Listed], when: When = ...) -> list[Listed]: ...
def search(words: str, cards: "Iterable[CardType] | None" = None, when: When = _UNDATED) -> list[Any]:
    """The cards that match `words`, best first. Among near equals, those that served `when` lead.

    The words may begin with a nation ("canadian sherman"). If nothing matches, the nearest spellings do.
    """
    pool = sorted(all_cards() if cards is None else cards, key=lambda card: _absence(card, when))
    if not words.strip():
        return pool
    parts = words.replace("/", " / ", 1).split()
    for length in (2, 1):
        if nation := named_nation(" ".join(parts[:length])):
            rest = " ".join(part for part in parts[length:] if part != "/")
            national = of_nation(nation, pool)
            if found := _matches(rest, national, when) if rest else national:
                return found
    return _matches(words, pool, when) or _near(words, pool)


def _absence(card: "CardType", when: When) -> int:
    """0 if it served then, 1 if no source says, 2 if it did not."""
    if when.date is None:
        return 0
    if card.service is None:
        return 1
    return 0 if card.service.covers(when) else 2


def _matches(words: str, pool: Sequence[Listed], when: When) -> list[Listed]:
    query = _Query(squash(words), tuple(map(squash, _FILLER.sub("", words.casefold()).split())))
    ranked = [(rank, card) for card in pool if query.phrase and (rank := query.rank(card)) is not None]
    # Words scattered over a name ("iv", "h") match far too much once the phrase itself has matched.
    if any(rank < _Rank.CLASS for rank, _ in ranked):
        ranked = [(rank, card) for rank, card in ranked if rank < _Rank.SCATTERED]
    # "Sherman" is the nickname of some and the beginning of others, and the date matters more than which.
    ranked.sort(key=lambda pair: (pair[0] - (pair[0] == _Rank.BEGINNING), _absence(pair[1], when), pair[0]))
    return [card for _, card in ranked]


def _near(words: str, pool: Sequence[Listed]) -> list[Listed]:
    """For a slip of the finger: "shermann", "churchil 7"."""
    by_name: dict[str, list[Listed]] = {}
    for card in pool:
        for spelling in sorted(names_of(card) | {squash(card.name.split()[0])}):
            by_name.setdefault(spelling, []).append(card)
    close = get_close_matches(squash(words), by_name, cutoff=0.8)
    return list({card.id: card for spelling in close for card in by_name[spelling]}.values())


def split_nation(text: str) -> tuple[str | None, str]:
    """Read "romanian/R-35(f)" as a nation and a name. "T-34/85" is a name alone."""
    head, _, rest = text.strip().partition("/")
    nation = named_nation(head) if rest else None
    return (nation, rest) if nation else (None, text.strip())


def find_card(text: str, cards: Sequence[VehicleType] | None = None) -> VehicleType:
    """The one card that `text` names: by id, vasl-templates id, name or nation/name.

    Looks in `cards` if given, else in the catalogue. Raises CardError, with the candidates or the
    nearest names, unless there is exactly one. In the catalogue, a name that a German or Russian type shares
    with other nations' is the German or Russian type.
    """
    return in_catalogue(text, all_cards()) if cards is None else the_one(text, cards, "this game", ())


def in_catalogue(text: str, cards: Sequence[VehicleType]) -> VehicleType:
    """`find_card` for a catalogue that may hold a player's own types too."""
    return the_one(text, cards, "the catalogue", FIRST_CLAIM)


def named(text: str, pool: Sequence[Listed], first_claim: tuple[str, ...] = ()) -> list[Listed]:
    """The one card that `text` names, or else every card that answers to it. `first_claim` settles a tie by nation."""
    wanted = text.strip().casefold()
    if by_id := next((card for card in pool if wanted in (card.id, card.vasl_templates_id)), None):
        return [by_id]
    nation, name = split_nation(text)
    if nation:
        pool, first_claim = of_nation(nation, pool), (nation,)
    exact = [card for card in pool if squash(name) == squash(card.name)]
    loose = [card for card in pool if squash(name) in names_of(card)]

    def claimed(cards: list[Listed]) -> list[Listed]:
        return [card for card in cards if card.id.partition("/")[0] in first_claim]

    return next((found for found in (exact, claimed(exact), claimed(loose), loose) if len(found) == 1), exact or loose)


def the_one(
    text: str, pool: Sequence[Listed], place: str, first_claim: tuple[str, ...], noun: str = "vehicle"
) -> Listed:
    """The card that `text` names. Raises CardError, with the candidates or the nearest names, unless there is one."""
    found = named(text, pool, first_claim)
    if len(found) == 1:
        return found[0]
    if found:
        raise CardError(f'"{text}" could be {in_words(map(_both_names, found), "or")}.')
    nation, name = split_nation(text)
    near = _suggestion(name, of_nation(nation, pool) if nation else pool)
    raise CardError(f'There is no {noun} "{text}" in {place}.{near}')


def _both_names(card: "CardType") -> str:
    return f"{card.title} ({card.id})"


def _suggestion(name: str, pool: Sequence[Listed]) -> str:
    by_name = {squash(card.name): card for card in reversed(pool)}
    near = search(name, pool) or [by_name[key] for key in get_close_matches(squash(name), by_name)]
    return f" Did you mean {in_words(map(_both_names, near[:8]), 'or')}?" if near and name else ""
