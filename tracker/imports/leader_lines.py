"""A line that is about an Armor Leader."""

from collections.abc import Sequence

from tracker.imports import sentences
from tracker.imports.choosing import chosen
from tracker.imports.gathering import Gathering
from tracker.imports.order import Leader
from tracker.imports.sentences import details_in, other_words
from tracker.imports.tokens import Token, letters_of


def take_leaders(found: Gathering, tokens: Sequence[Token]) -> bool:
    """Reads "9-1 Armor Leader", and "9-1 AL in Tiger I A" of a vehicle that is listed above."""
    if len(other_words(tokens)) > 2 or any(token.kind == "number" for token in tokens):
        return False
    names = [token.text for token in tokens if token.kind == "name"]
    cards = chosen(found.finder, names[:1], found.heading).cards if names else ()
    listed = {entry.card.id: entry for entry in found.entries if entry.card and entry.card in cards}
    if names and len(listed) != 1:
        return False
    entry = next(iter(listed.values()), None)
    peoples = sentences.peoples_in(tokens)
    if entry:
        nation = entry.nation
    elif peoples:
        nation = peoples[0].nation
    else:
        nation = found.heading.nation
    letters = [
        each for token in tokens if token.kind == "letters" and token.text.isupper() for each in letters_of(token.text)
    ]
    own = [each for each in found.entries if entry and each.card == entry.card]
    given = [letter for each in own for letter in each.ids]
    if not letters and sum(each.count or 0 for each in own) == 1:
        letters = given = given or ["A"]
    seat = f"{entry.title} {letters[0]}" if entry and len(letters) == 1 and letters[0] in given else None
    for leader in details_in(tokens, "leader"):
        found.leaders.append(Leader(leader.rating, nation, seat, found.where, next(iter(listed), None)))
        seat = None
    return True
