"""Which type a spotted name means, given whose vehicles are being listed."""

import re
from collections.abc import Sequence

from cards_data.nations import nation_of
from tracker.imports.headings import Heading
from tracker.imports.naming import Finder, Match


def chosen(finder: Finder, names: Sequence[str], under: Heading) -> Match:
    """The type that all these names have in common, or else the types that the first could be."""
    first = _one_name(finder, names[0], under)
    if len(names) == 1:
        return first
    common = set.intersection(*({card.id for card in finder.fitting(name)} for name in names))
    for match in (_one_name(finder, name, under) for name in names):
        cards = tuple(card for card in match.cards if card.id in common)
        if len(cards) == 1:
            return Match(cards, match.sure)
    return Match(tuple(card for card in first.cards if card.id in common) or first.cards)


def _one_name(finder: Finder, name: str, under: Heading) -> Match:
    if under.nation and under.firm:
        return finder.named(name, under.nation)
    anyones = _anyones(finder, name)
    own = finder.named(name, under.nation) if under.nation else Match()
    if not under.nation or not own.cards or not under.is_for(own.cards):
        return anyones
    camps = {nation_of(card.nation).camp for card in anyones.cards}
    if nation_of(under.nation).camp not in camps:  # Its own copy of an enemy's type, or the enemy's?
        return Match(tuple(dict.fromkeys((*anyones.cards, *own.cards))))
    return Match(own.cards, own.sure and own.cards == anyones.cards)


def _anyones(finder: Finder, name: str) -> Match:
    """With no nation to go by, a name is its builder's. A Lend-Lease type could be any borrower's."""
    match = finder.named(name, None)
    if not match.card or finder.with_id(name.casefold()):
        return match
    is_borrowed = re.search(r"\([ab]\)$", match.card.name) and not name.endswith(")")
    rivals = [card for card in finder.answering_to(name) if card != match.card and not nation_of(card.nation).korea]
    rivals = [card for card in rivals if card.nation != match.card.nation]
    if is_borrowed and rivals:
        return Match((match.card, *rivals))
    return match
