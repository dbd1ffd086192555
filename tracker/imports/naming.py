"""Which type a name in someone's file means."""

import re
from collections import defaultdict
from collections.abc import Callable, Sequence
from difflib import get_close_matches
from functools import cached_property, lru_cache

from cards_data.base import in_words
from cards_data.frozen import frozen
from cards_data.nations import is_listed_for, nation_of, uses
from cards_data.ordnance.schema import CardType, GunType
from cards_data.search import FIRST_CLAIM, names_of, search, split_nation, squash
from tracker.imports.order import OrderEntry

KOREA_BEGINS = "1950-06"
_KIN = {"french": "free-french", "free-french": "french"}
_FRACTIONS = {"1/2": "½", "1/4": "¼", "3/4": "¾"}
_ASIDE = re.compile(r"\s+(?:\([^()]*\)|(?:#|//|[-–—]\s|with\s|w/).*)$")
"""A remark after a name."""
_SHOWN = 6
_GUN_WORDS = {
    **{"at": "AT", "atg": "AT", "anti-tank": "AT", "aa": "AA", "art": "ART", "inf": "INF", "rcl": "RCL"},
    **{"mtr": "MTR", "mortar": "MTR", "howitzer": "ART", "gun": ""},
}
_SIZE = r"([0-9]{2,3})(?:\.[0-9])?(mm|LL?|)"
_DESIGNATION = re.compile(rf"(?P<size>{_SIZE}) (?P<kind>(?i:{'|'.join(_GUN_WORDS)}))(?i:s| guns?)?")


@frozen
class Match:
    cards: tuple[CardType, ...] = ()
    """More than one if the name is ambiguous."""
    sure: bool = False
    """Whether it is the whole name of a type that the nation uses. The player is told of any other reading."""

    @property
    def card(self) -> CardType | None:
        return self.cards[0] if len(self.cards) == 1 else None


class Finder:
    """Looks names up among the catalogue's types and the player's own."""

    def __init__(self, cards: Sequence[CardType]) -> None:
        self.cards = cards
        self.korea = False
        """Whether, of two namesakes, the Korean War's is meant."""
        self._found: dict[tuple[str, str | None, bool], Match] = {}

    @cached_property
    def _by_name(self) -> dict[str, list[CardType]]:
        index = defaultdict(list)
        for card in self.cards:
            for name in names_of(card):
                index[name].append(card)
        return dict(index)

    @cached_property
    def _by_number(self) -> dict[str, list[CardType]]:
        index = defaultdict(list)
        for card in self.cards:
            for key in filter(None, (card.id, card.vasl_templates_id, *(f"gpid {g}" for g in card.vasl_gpids))):
                index[key].append(card)
        return dict(index)

    def borrowed(self, lender: CardType, nation: str) -> CardType | None:
        """That nation's own card for another's type, if it takes its figures from it."""
        loans = (card for card in self.cards if card.loan and card.loan.card == lender.id)
        return next((card for card in loans if uses(nation, card)), None)

    def with_id(self, key: str) -> CardType | None:
        """By our id or by that of vasl-templates."""
        return next(iter(self._by_number.get(key, ())), None)

    def with_gpid(self, gpid: str) -> CardType | None:
        return next(iter(self._narrowed(self._by_number.get(f"gpid {gpid}", []), None)), None)

    def exactly(self, name: str, nation: str | None) -> Match:
        """The types of that nation, or of any if none is given, with this whole name or nickname."""
        key = name_key(name)
        for spelling in (key, key.removesuffix("s")):
            named = self._by_name.get(spelling, [])
            for user in (nation, _KIN.get(nation or "", nation)):
                if found := [card for card in named if user is None or uses(user, card)]:
                    return Match(self._narrowed(found, user, spelling), sure=user == nation)
        return Match()

    def named(self, name: str, nation: str | None) -> Match:
        """As `exactly`. Failing that, the nation's types whose names hold these words, or another nation's type."""
        key = (name, nation, self.korea)
        if key not in self._found:
            self._found[key] = self._named(name, nation)
        return self._found[key]

    def answering_to(self, name: str) -> list[CardType]:
        """Every nation's types with this whole name or nickname, or whose plural it is."""
        key = name_key(name)
        return self._by_name.get(key) or self._by_name.get(key.removesuffix("s"), [])

    def fitting(self, name: str) -> list[CardType]:
        """Every nation's types with this in one of their names."""
        key = name_key(name).removesuffix("s")
        return self.designated(name) or [card for names, card in self._all_names if key in names]

    def near(self, name: str, nation: str | None) -> list[CardType]:
        """The few types that a name with a slip of the finger in it may mean: the nation's own, if it has any."""
        key = name_key(name)
        alike = get_close_matches(key, (each for each in self._by_name if each[:1] == key[:1]), _SHOWN, 0.8)
        cards = list(dict.fromkeys(card for each in alike for card in self._narrowed(self._by_name[each], nation)))
        return list(self._preferred(cards, lambda card: bool(nation and uses(nation, card))))[:3]

    def designated(self, name: str) -> list[CardType]:
        """Every nation's Guns that a counter's words fit, such as "45L AT" or "81mm mortars"."""
        if not (match := _DESIGNATION.fullmatch(name)):
            return []
        kind = _GUN_WORDS[match["kind"].casefold()]
        guns = (card for card in self.cards if isinstance(card, GunType) and kind in ("", card.type))
        return [card for card in guns if has_caliber(card, match["size"])]

    def _named(self, name: str, nation: str | None) -> Match:
        if card := self.with_id(name.strip().casefold()):
            return Match((card,), sure=True)
        if guns := self.designated(name):
            if own := [card for card in guns if nation and uses(nation, card)]:
                return Match(self._preferred(own, lambda card: nation_of(card.nation).korea == self.korea))
            return Match(self._preferred(guns, lambda card: nation_of(card.nation).korea == self.korea))
        typed, name = split_nation(name)
        nation = typed or nation
        if (match := self.exactly(name, nation)).cards:
            return match if nation else self._with_rivals(name, match)
        found = self._partly(name, nation) or self.exactly(name, None).cards or self._partly(name, None)
        shorter = _ASIDE.sub("", name)
        return Match(found or (self.named(shorter, nation).cards if shorter and shorter != name else ()))

    def _with_rivals(self, name: str, match: Match) -> Match:
        """ "T-34" and "M10" are whole nicknames of a Finnish and a British type, and begin their builders' names."""
        keys = (name_key(name), name_key(name).removesuffix("s"))
        if any(card.nation in FIRST_CLAIM or name_key(card.name) in keys for card in match.cards):
            return match
        begun = [card for card in self._partly(name, None) if card not in match.cards]
        begun = [card for card in begun if any(each.startswith(keys[1]) for each in names_of(card))]
        rivals = [card for card in begun if card.nation in FIRST_CLAIM or name_key(card.name.split()[0]) in keys]
        return Match((*rivals, *match.cards)) if rivals else match

    @cached_property
    def _all_names(self) -> list[tuple[str, CardType]]:
        return [("".join(f" {name}" for name in sorted(names_of(card))), card) for card in self.cards]

    def _partly(self, name: str, nation: str | None) -> tuple[CardType, ...]:
        """The types with a name that begins so, or else those whose names have every word."""
        key, words = name_key(name), [name_key(word).removesuffix("s") for word in name.split()]
        key = key.removesuffix("s") if name.endswith("s") else key
        if len(key) < 3 or not re.search("[a-z]", key):
            return ()
        longest = max(words, key=len)
        tries = [[f" {key}"]]
        if len(key) > 3:
            tries.append([key])
        if len(key) > 4 and len(longest) > 3:
            tries.append([longest, *words])
        for wanted in tries:
            found = (card for names, card in self._all_names if wanted[0] in names and all(w in names for w in wanted))
            if own := [card for card in found if nation is None or uses(nation, card)]:
                return self._preferred(own, lambda card: nation_of(card.nation).korea == self.korea)
        return ()

    def _narrowed(self, cards: Sequence[CardType], nation: str | None, key: str = "") -> tuple[CardType, ...]:
        found = self._preferred(cards, lambda card: nation_of(card.nation).korea == self.korea)
        found = self._preferred(found, lambda card: not isinstance(card, GunType))
        found = self._preferred(found, lambda card: key in (squash(card.name), squash(card.title)))
        found = self._preferred(found, lambda card: key == squash(re.sub(r"\([a-z]\)$", "", card.name)))
        if nation:
            return self._preferred(found, lambda card: is_listed_for(card, nation))
        return self._preferred(found, lambda card: card.nation in FIRST_CLAIM)

    @staticmethod
    def _preferred(cards: Sequence[CardType], better: Callable[[CardType], bool]) -> tuple[CardType, ...]:
        return tuple(filter(better, cards)) or tuple(cards)

    def offers(self, entry: OrderEntry) -> list[CardType]:
        """The likeliest types for an entry that has none."""
        if entry.candidates:
            return list(entry.candidates)
        national = [card for card in self.cards if entry.nation and uses(entry.nation, card)]
        bare = re.sub(r"\(.*?\)", "", entry.text)
        found = (card for pool in (national, self.cards) for text in (entry.text, bare) for card in search(text, pool))
        likeliest = (*self.near(entry.text, entry.nation), *found) if bare.strip() else ()
        return list({card.id: card for card in likeliest}.values())[:_SHOWN]


@lru_cache(maxsize=16384)
def name_key(name: str) -> str:
    """As the catalogue spells its names, with "2-1/2 ton" for "2½-Ton"."""
    name = re.sub(r"(?i)\bhalf-?tracks?\b", "ht", name)
    return squash(re.sub(r"\b[13]/[24](?=[ -]?ton)", lambda m: _FRACTIONS.get(m[0], m[0]), name, flags=re.IGNORECASE))


def has_caliber(card: CardType, size: str) -> bool:
    """Whether "75L" or "75mm" is its main weapon."""
    match, weapon = re.fullmatch(_SIZE, size), card.weapons[0] if card.weapons else None
    if not match or not weapon or int(weapon.caliber or 0) != int(match[1]):
        return False
    return match[2] in ("", "mm", weapon.barrel)


def called(card: CardType, nation: str | None = None) -> str:
    """Its title, with its nation unless that goes without saying."""
    return card.title if nation and uses(nation, card) else f"{nation_of(card.nation).name} {card.title}"


def told_apart(cards: Sequence[CardType], nation: str | None) -> list[str]:
    """What to call each of several types. Namesakes get their ids."""
    names = [called(card, nation) for card in cards]
    return [f"{name} ({card.id})" if names.count(name) > 1 else name for name, card in zip(names, cards, strict=True)]


def trouble(entry: OrderEntry) -> str:
    """Why an entry cannot be imported as it stands, in a sentence that says where it is. Empty if it can."""
    start = f"{entry.where}: " if entry.where else ""
    if entry.doubt:
        return start + entry.doubt
    if entry.card:
        return ""
    if entry.candidates:
        names = told_apart(entry.candidates[:_SHOWN], entry.nation)
        if len(entry.candidates) > _SHOWN:
            names.append(f"{len(entry.candidates) - _SHOWN} more")
        return f'{start}"{entry.text}" could be {in_words(names, "or")}.'
    whose = f"{nation_of(entry.nation).name} " if entry.nation else ""
    count = f"{entry.count} × " if entry.count else ""
    return f'{start}{count}{whose}"{entry.text}" matches no card.'
