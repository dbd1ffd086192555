"""What kind of line some tokens make: a list of vehicles, a heading in many words, or just a sentence."""

import re
from collections.abc import Sequence
from dataclasses import replace

from tracker.imports.details import Detail, DetailKind
from tracker.imports.headings import Heading
from tracker.imports.phrases import Phrase
from tracker.imports.tokens import Token
from tracker.imports.words import ARRIVING, FILLER, UNITS

_ABOUT_THE_ENEMY = frozenset(("against", "vs", "versus", "facing", "face", "attack", "attacks", "no", "not", "if"))
_ALREADY_LISTED = frozenset(("all", "each", "both", "every", "the", "those", "these", "any", "your", "no"))
_LONGEST_UNIT = 12
"""In words that are no filler."""


def details_in(tokens: Sequence[Token], *kinds: DetailKind) -> list[Detail]:
    """Those of these kinds."""
    return [token.detail for token in tokens if token.detail and token.detail.kind in kinds]


def other_words(tokens: Sequence[Token]) -> list[Token]:
    """The plain words that are no filler."""
    return [token for token in tokens if token.kind == "word" and token.plain not in FILLER]


def peoples_in(tokens: Sequence[Token]) -> list[Heading]:
    """The nations and sides that are named, once each. A country counts only as the first word, and SS is no nation."""
    named = [
        token.heading
        for place, token in enumerate(tokens)
        if token.heading and (token.heading.firm or (place == 0 and not other_words(tokens[1:3])))
    ]
    is_ss = any(each.ss for each in named)
    plain = [each for each in named if not each.ss and each.nation] or [each for each in named if each.nation] or named
    return list(dict.fromkeys(replace(each, ss=is_ss, firm=True) for each in plain))


def is_listed(phrase: Phrase) -> bool:
    """Whether a phrase puts its type into the force, and does not merely speak of it."""
    kinds = {token.kind for token in phrase.around}
    lead = [token.plain for token in phrase.before if token.kind not in ("mark", "nation")]
    if "times" in kinds and "number" in kinds:
        return True
    if any(token.kind == "number" for token in phrase.before[-3:]) or lead[-1:] in (["a"], ["an"]):
        return len(lead) > 1 or lead != ["a"] or not other_words(phrase.after[:1])
    if _ALREADY_LISTED.intersection(lead) or details_in(phrase.before, "leader"):
        return False
    if other_words(phrase.before) and phrase.before[-1].kind != "mark":
        return False
    following = phrase.after[0] if phrase.after else None
    if following and following.plain in ("have", "are") and "number" not in kinds:
        return False
    if not following or following.kind != "word" or not other_words(phrase.after):
        return True
    is_subject = following.plain in ("has", "have", "is", "are", "get", "gets", "receive", "receives", "will")
    return not phrase.names[0].text.isalpha() and following.plain in FILLER and not is_subject


def is_unit(tokens: Sequence[Token]) -> bool:
    """Whether it names a formation, as the line above a force on a scenario card does."""
    plain = [token.plain for token in tokens]
    if plain[:1] in (["elements"], ["remnants"]):
        return True
    if len(other_words(tokens)) > _LONGEST_UNIT or _ABOUT_THE_ENEMY.intersection(plain):
        return False
    words = set(" ".join(plain).replace("-", " ").replace(".", " ").split())
    return bool(UNITS & words or re.fullmatch(r"[0-9]+(st|nd|rd|th)", plain[0]))


def is_heading(tokens: Sequence[Token], people: Heading) -> bool:
    """Whether a line that names one nation is its heading, and no sentence about it."""
    plain = [token.plain for token in tokens]
    first = next(token for token in tokens if token.plain not in ("the", "elite"))
    outside = tokens[: plain.index("(")] if "(" in plain else tokens
    if not other_words(outside) and any(token.heading for token in outside):
        return not _ABOUT_THE_ENEMY.intersection(plain[: len(outside)])
    is_bracketed = [token.kind for token in tokens[len(outside) :] if token.kind != "mark"] == ["nation"]
    if is_unit(tokens) or (is_bracketed and len(outside) <= 3):  # "Side B (Soviet)", or a player's name.
        return True
    is_subject = first.heading is not None and first.heading.nation == people.nation
    return is_subject and (plain[-1] == ":" or says_arrival(tokens))


def says_arrival(tokens: Sequence[Token]) -> bool:
    """Whether it says that what follows enters on some turn."""
    if not details_in(tokens, "turn"):
        return False
    plain = {token.plain for token in tokens}
    return bool(plain & ARRIVING or plain & {"come", "comes"}) or not other_words(tokens) or tokens[-1].text == ":"


def says_victory(tokens: Sequence[Token]) -> bool:
    """Whether it says how a side wins."""
    plain = {token.plain for token in tokens}
    return bool(plain & {"win", "wins"}) and bool(plain & {"if", "by", "immediately", "provided", "unless", "when"})
