"""Dealing a line's tokens to the things that it lists: "3 x Pz IVH (turn 2), 2 x Tiger I" lists two."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from cards_data.frozen import frozen
from tracker.imports.details import Detail, DetailKind
from tracker.imports.naming import Finder
from tracker.imports.tokens import Token
from tracker.imports.words import DOUBTFUL, FILLER, INFANTRY

_BETWEEN = frozenset((*",;|\t+&./", "and", "plus", "und", "et", "vs", "versus", "against"))
_OPENING, _CLOSING = ("(", "[", "{"), (")", "]", "}")


@frozen
class Phrase:
    """The tokens of one thing. With no name, all of them are in `before`."""

    before: tuple[Token, ...]
    names: tuple[Token, ...] = ()
    """Several where one type is named twice over: "M18 Hellcat"."""
    after: tuple[Token, ...] = ()

    @property
    def around(self) -> tuple[Token, ...]:
        """All but the name."""
        return (*self.before, *self.after)

    def details(self, *kinds: DetailKind) -> list[Detail]:
        """Its details of these kinds."""
        return [token.detail for token in self.around if token.detail and token.detail.kind in kinds]


def phrases_of(tokens: Sequence[Token], finder: Finder) -> list[Phrase]:
    """A phrase for each type that is named, and for anything else that is counted."""
    groups: list[list[Token]] = []
    waiting: list[Token] = []
    has_several = sum(token.kind == "name" for token in tokens) > 1
    for part in _parts(tokens):
        is_named = any(token.kind == "name" for token in part)
        if is_named or is_counted_thing(part) or is_infantry(part) or (has_several and is_leader(part)):
            groups.append([*waiting, *part])
            waiting = []
        elif groups and not waiting and not _leads_on(part, groups[-1]):
            groups[-1] += part
        else:
            waiting += part
    if groups:
        groups[-1] += waiting
    return [phrase for group in groups or [waiting] for phrase in _by_name(group, finder)]


def _parts(tokens: Sequence[Token]) -> Iterator[list[Token]]:
    """Each begins at a comma or the like that is in no bracket."""
    part: list[Token] = []
    depth = 0
    for token in tokens:
        if token.plain in _BETWEEN and depth == 0 and part:
            yield part
            part = []
        part.append(token)
        if token.text in _OPENING:
            depth += 1
        elif token.text in _CLOSING:
            depth = max(depth - 1, 0)
    yield part


def _leads_on(part: Sequence[Token], group: Sequence[Token]) -> bool:
    """Whether it is the nation of the next thing, as the last one began with its own."""
    return group[0].kind == "nation" and any(token.kind == "nation" for token in part)


def is_counted_thing(part: Sequence[Token]) -> bool:
    """Whether it is written like "2 x Something" or "Something x2", whatever that is."""
    kinds = [token.kind for token in part if token.kind != "mark" and token.plain not in _BETWEEN]
    if not any(token.kind == "word" and token.plain not in FILLER and token.plain not in DOUBTFUL for token in part):
        return False
    return kinds[:2] == ["number", "word"] or ("number" in kinds and "times" in kinds)


def is_leader(part: Sequence[Token]) -> bool:
    """Whether it is an Armor Leader's counter by itself, and not said to be in any vehicle."""
    told = [token for token in part if token.kind != "mark" and token.plain not in _BETWEEN]
    if len(told) != 1 or not told[0].detail or told[0].detail.kind != "leader":
        return False
    return not told[0].detail.letter and not any(word in told[0].plain for word in ("with", "w/", "has", "led"))


def is_infantry(part: Sequence[Token]) -> bool:
    """Whether it lists squads, leaders, support weapons or fortifications, and no type."""
    if any(token.kind == "name" for token in part):
        return False
    if any(token.detail and token.detail.kind == "squad" for token in part):
        return True
    told = [token for token in part if token.kind != "mark" and token.plain not in _BETWEEN]
    is_listed = len(told) <= 2 or told[0].kind == "number" or any(token.kind == "times" for token in told)
    return is_listed and any(token.plain in INFANTRY for token in told) and told[0].plain not in ("with", "w/", "no")


def _by_name(group: Sequence[Token], finder: Finder) -> Iterator[Phrase]:
    places = [place for place, token in enumerate(group) if token.kind == "name"]
    if not places:
        yield Phrase(tuple(group))
        return
    start, names = 0, [places[0]]
    for last, place in pairwise(places):
        between = group[last + 1 : place]
        if all(token.kind == "mark" for token in between) and _same_type(group[last], group[place], finder):
            names.append(place)
            continue
        end = _end_of(group[start : names[0]], between) + last + 1
        yield _phrase(group, start, names, end)
        start, names = end, [place]
    yield _phrase(group, start, names, len(group))


def _phrase(group: Sequence[Token], start: int, names: Sequence[int], end: int) -> Phrase:
    after = (group[place] for place in range(names[0], end) if place not in names)
    return Phrase(tuple(group[start : names[0]]), tuple(group[place] for place in names), tuple(after))


def _same_type(one: Token, other: Token, finder: Finder) -> bool:
    ids = {card.id for card in finder.fitting(one.text)}
    return one.text != other.text and any(card.id in ids for card in finder.fitting(other.text))


def _is_times(tokens: Sequence[Token], place: int) -> bool:
    return place < len(tokens) and tokens[place].kind == "times"


def _end_of(before: Sequence[Token], between: Sequence[Token]) -> int:
    """How much of what stands between two names belongs to the first. Both have their counts on the same side."""
    numbers = [place for place, token in enumerate(between) if token.kind == "number"]
    nations = [place for place, token in enumerate(between) if token.kind == "nation"]
    numbers = [place for place in numbers if _is_times(between, place + 1)] or numbers  # "2 x 88 FlaK 18"
    if numbers and any(token.kind == "number" for token in before):
        return min([numbers[-1], *nations[-1:]])
    return nations[-1] if nations else len(between)
