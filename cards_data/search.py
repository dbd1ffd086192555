"""Find cards from what players type."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from difflib import get_close_matches
from functools import cache

from cards_data.base import CardError, in_words
from cards_data.catalogue import all_cards
from cards_data.classes import class_name
from cards_data.nations import named_nation, nation_of
from cards_data.schema import VehicleType

_NUMERALS = {"III": "3", "II": "2", "IV": "4", "VI": "6", "V": "5", "I": "1"}
_MARK = re.compile(rf"\b({'|'.join(_NUMERALS)})(?=[A-Z]?[0-9]?\b)")
_PANZER = re.compile(r"\b(panzerkampfwagen|panzer|pzkpfw|pzkfw|pzkw)")
_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})


def _squash(text: str) -> str:
    """Keep letters and digits alone, with one spelling for umlauts and for "Panzer"."""
    text = unicodedata.normalize("NFC", text).casefold().translate(_UMLAUTS)
    return "".join(c for c in unicodedata.normalize("NFKD", _PANZER.sub("pz", text)) if c.isalnum())


@cache
def _spellings(*names: str) -> frozenset[str]:
    """The names as written, with marks in figures ("Pz 4H"), and with bare vowels ("Bussing")."""
    forms = {_squash(form) for name in names for form in (name, _MARK.sub(lambda m: _NUMERALS[m[1]], name))}
    return frozenset(forms | {re.sub(r"([aou])e", r"\1", form) for form in forms})


def search(words: str, cards: Iterable[VehicleType] | None = None) -> list[VehicleType]:
    """The cards that match `words`, best first and otherwise in the order of Chapter H."""
    pool = all_cards() if cards is None else cards
    ranked = [(rank, card) for card in pool if (rank := _rank(card, words)) is not None]
    # Words scattered over a name ("iv", "h") match far too much once the phrase itself has matched.
    if any(rank < 3 for rank, _ in ranked):
        ranked = [(rank, card) for rank, card in ranked if rank < 4]
    return [card for _, card in sorted(ranked, key=lambda pair: pair[0])]


def _rank(card: VehicleType, words: str) -> int | None:
    phrase = _squash(words)
    if not phrase:
        return None if words.strip() else 0
    spellings = _spellings(card.name, *card.aliases)
    if phrase in spellings:
        return 0
    if any(spelling.startswith(phrase) for spelling in spellings):
        return 1
    if any(phrase in spelling for spelling in spellings):
        return 2
    kind = _squash(f"{nation_of(card.nation).name} {class_name(card)}")
    if phrase in kind:
        return 3
    calibers = (f"{weapon.caliber:g}" for weapon in card.weapons if weapon.caliber)
    everything = " ".join([*spellings, kind, *calibers])
    return 4 if all(_squash(word) in everything for word in words.split()) else None


def find_card(text: str, cards: Sequence[VehicleType] | None = None) -> VehicleType:
    """The one card that `text` names: by id, vasl-templates id, name or nation/name.

    Looks in `cards` if given, else in the catalogue. Raises CardError, with the candidates or the
    nearest names, unless there is exactly one.
    """
    pool = all_cards() if cards is None else cards
    name = text.strip()
    for card in pool:
        if name.casefold() in (card.id, card.vasl_templates_id):
            return card
    head, _, rest = name.partition("/")
    if rest and (nation := named_nation(head)):
        pool, name = [card for card in pool if card.nation == nation], rest
    wanted = _squash(name)
    tests: tuple[Callable[[VehicleType], bool], ...] = (
        lambda card: wanted == _squash(card.name),
        lambda card: wanted in _spellings(card.name, *card.aliases, re.sub(r"\(.*?\)", "", card.name)),
    )
    for test in tests:
        found = [card for card in pool if test(card)]
        if len(found) == 1:
            return found[0]
        if found:
            raise CardError(f'"{text}" could be {in_words(map(_both_names, found), "or")}.')
    place = "the catalogue" if cards is None else "this game"
    raise CardError(f'There is no vehicle "{text}" in {place}.{_suggestion(name, pool)}')


def _both_names(card: VehicleType) -> str:
    return f"{card.name} ({card.id})"


def _suggestion(name: str, pool: Sequence[VehicleType]) -> str:
    by_name = {_squash(card.name): card for card in pool}
    near = search(name, pool) or [by_name[key] for key in get_close_matches(_squash(name), by_name)]
    return f" Did you mean {in_words(map(_both_names, near[:8]), 'or')}?" if near and name else ""
