"""Turning one phrase into an entry, and accounting for every word of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from cards_data.base import counted, in_words
from cards_data.ordnance.schema import GunType
from cards_data.search import squash
from tracker.asl.parts import LAST_TURN
from tracker.imports.choosing import chosen
from tracker.imports.details import Detail
from tracker.imports.headings import Heading
from tracker.imports.naming import Finder, Match, has_caliber
from tracker.imports.order import OrderEntry, tidy
from tracker.imports.phrases import Phrase, is_infantry
from tracker.imports.tokens import Token, letters_of, spelled
from tracker.imports.words import DOUBTFUL, FILLER, count_of

_LARGEST_BARE_COUNT = 40
"""A larger number after a name is likelier a caliber, a year or a number on a turret."""
_SMALLEST_GUN = 20
_MOST_SPARE_WORDS = 5


@dataclass
class PhraseReading:
    """What a phrase became, and what the player must be asked or told about it."""

    entry: OrderEntry
    sure: bool = True
    """Whether the name is the whole name of a type that the nation uses."""
    has_count: bool = False
    """Whether the phrase says how many, by a number or by letters."""
    leaders: list[Detail] = field(default_factory=list)
    questions: list[str] = field(default_factory=list)
    spare: list[str] = field(default_factory=list)
    """Words that were not used, and cannot have changed the entry."""

    def ask_about(self, words: Sequence[str]) -> None:
        """Say that these words were not used, though they may matter."""
        if words:
            quoted = in_words(f'"{tidy(word)}"' for word in list(dict.fromkeys(words))[:6])
            self.questions.append(f"{quoted} beside the {self.entry.title} could not be used.")

    def take_letters(self, letters: Sequence[str]) -> None:
        """Give it ID letters, which also say how many there are if nothing else does."""
        letters = tuple(letters)
        if not letters:
            return
        count = self.entry.count if self.has_count else len(letters)
        if count and count != len(letters):
            given = f"{counted(len(letters), 'letter')} ({', '.join(letters[:12])})"
            self.questions.append(f"{count} × {self.entry.title} cannot have {given}.")
        self.entry = replace(self.entry, count=count, letters=letters, letter=letters[0] if count == 1 else None)
        self.has_count = True

    def take_details(self, details: Sequence[Detail]) -> None:
        """Give it its turn, leaders, elite status and equipment."""
        turns = [each for each in details if each.kind == "turn" and 1 <= each.number <= LAST_TURN]
        if turns:
            self.entry = replace(self.entry, turn=turns[0].number)
        for detail in details:
            if detail.kind == "leader":
                self.leaders.append(detail)
            elif detail.kind == "elite":
                self.entry = replace(self.entry, elite=not detail.denied)
            elif detail.kind in ("schuerzen", "gyro", "weapon"):
                self._fit(detail)
            elif detail.kind in ("squad", "aside"):
                self.spare.append(detail.text)
            elif detail.kind == "figure":
                continue
            elif detail not in turns or detail.number != self.entry.turn:
                self.ask_about([detail.text])

    def _fit(self, detail: Detail) -> None:
        tracks, card = dict(self.entry.tracks), self.entry.card
        is_standard = card and any(each.id == detail.track and not each.optional for each in card.weapons)
        if detail.denied and (is_standard or detail.track in tracks):
            self.ask_about([detail.text])
        elif not detail.denied and not is_standard:
            tracks[detail.track] = {"schuerzen": "fitted", "gyro": "yes"}.get(detail.track, "ok")
        self.entry = replace(self.entry, tracks=tuple(tracks.items()))


def read_phrase(phrase: Phrase, under: Heading, finder: Finder, where: str, count: str = "") -> PhraseReading:
    """The entry that a phrase stands for. `count` is one that its table gives in a column of its own."""
    if not phrase.names:
        return _unknown(phrase, under, where, count)
    tokens = list(phrase.around)
    letters = _letters(phrase)
    match = chosen(finder, [name.text for name in phrase.names], under)
    number = _count(_without_caliber(phrase, match))
    nation = under.nation if under.firm else None
    reading = PhraseReading(_entry(phrase.names[0].text, match, under, nation, where), match.sure)
    if count or number:
        _take_count(reading, count or (number.text if number else ""))
    if not reading.has_count and not letters:
        _doubt_the_last_word(reading, phrase.names[-1], under, finder)
    reading.take_letters([letter for token in letters for letter in letters_of(token.text)])
    _doubt_the_plural(reading, phrase.names[-1], under, finder)
    if number and not count:
        _doubt_the_count(reading, phrase, number)
    reading.take_details([token.detail for token in tokens if token.detail])
    used = [*letters, *([number] if number and count_of(number.text) == reading.entry.count else [])]
    if not reading.entry.doubt:
        _account_for(reading, [token for token in tokens if not any(token is each for each in used)])
    return reading


def _entry(text: str, match: Match, under: Heading, nation: str | None, where: str) -> OrderEntry:
    card = match.card
    if not nation and match.cards:
        lists = {each.nation for each in match.cards}
        if under.is_for(match.cards):
            nation = under.nation
        elif len(lists) == 1:
            nation = lists.pop()
        else:
            nation = None
    candidates = () if card else match.cards
    entry = OrderEntry(tidy(text), card, 1, nation, under.side, where, candidates=candidates, turn=under.turn)
    return replace(entry, elite=under.elite, ss=under.ss) if under.nation in (None, nation) else entry


def _take_count(reading: PhraseReading, text: str) -> None:
    number = count_of(text)
    doubt = f'"{tidy(text)}" is not a number of vehicles.' if number is None else ""
    reading.entry, reading.has_count = replace(reading.entry, count=number, doubt=doubt), True


def _unknown(phrase: Phrase, under: Heading, where: str, count: str) -> PhraseReading:
    """Something that is listed and has no card."""
    tokens = [token for token in phrase.before if token.kind != "mark" and token.plain not in ("and", "plus")]
    tokens = [
        token for token in tokens if token.kind != "nation" and not (token.detail and token.detail.kind == "turn")
    ]
    text = " ".join(token.text for token in tokens)
    match = re.fullmatch(r"(?P<count>[0-9]{1,3})(?: ?[x×] ?| )(?P<name>.+)", text)
    match = match or re.fullmatch(r"(?P<name>.+) x (?P<count>[0-9]{1,3})", text)
    entry = _entry(match["name"] if match else text, Match(), under, under.nation if under.firm else None, where)
    reading = PhraseReading(replace(entry, infantry=is_infantry(phrase.before)))
    if count or match:
        _take_count(reading, count or (match["count"] if match else ""))
    reading.take_details(phrase.details("turn", "leader"))
    return reading


def _without_caliber(phrase: Phrase, match: Match) -> Phrase:
    """The 88 of "2 88 FlaK 18" is no count."""
    last = phrase.before[-1] if phrase.before else None
    guns = [card for card in match.cards if isinstance(card, GunType)]
    if last and (count_of(last.text) or 0) >= _SMALLEST_GUN and any(has_caliber(card, last.text) for card in guns):
        return replace(phrase, before=phrase.before[:-1])
    return phrase


def _count(phrase: Phrase) -> Token | None:
    """The number that says how many: one with an x, or else the nearest before the name, or else the first after."""
    for side in (phrase.before[::-1], phrase.after):
        for place, token in enumerate(side):
            if token.kind == "number" and any(each.kind == "times" for each in side[max(place - 1, 0) : place + 2]):
                return token
    for token in phrase.before[::-1]:
        if token.kind == "number" and not re.fullmatch("19[0-9]{2}", token.text):
            return token
    for place, token in enumerate(phrase.after):
        if token.kind == "number":
            following = phrase.after[place + 1 : place + 2]
            counts_words = any(each.kind == "word" and each.plain not in FILLER for each in following)
            words_between = any(each.kind == "word" and each.plain not in FILLER for each in phrase.after[:place])
            too_large = (count_of(token.text) or 0) > _LARGEST_BARE_COUNT
            return None if counts_words or words_between or too_large else token
    return None


def _letters(phrase: Phrase) -> list[Token]:
    """The tokens that are ID letters, and not "a", "I" or the beginning of some other words."""
    found = []
    for token, following in zip(phrase.before, (*phrase.before[1:], None), strict=False):
        if token.kind == "letters" and following and following.kind == "mark" and token.text.isupper():
            found.append(token)
    for place, token in enumerate(phrase.after):
        following = phrase.after[place + 1] if place + 1 < len(phrase.after) else None
        if token.kind != "letters" or any(each.plain == "ausf" for each in phrase.after[:place][-2:]):
            continue
        runs_on = following is not None and following.kind in ("word", "detail", "number", "nation")
        is_word = token.text in ("a", "w", "e", "y", "I") and runs_on
        if not is_word and not (following and following.kind == "word" and following.plain not in FILLER | DOUBTFUL):
            found.append(token)
    return [] if [token.text for token in found] == ["AA"] else found


def _doubt_the_count(reading: PhraseReading, phrase: Phrase, number: Token) -> None:
    if [token.plain for token in phrase.before[-3:]] == ["up", "to", number.plain]:
        reading.ask_about(["up to"])
    if (reading.entry.count or 0) > _LARGEST_BARE_COUNT and all(token.kind != "times" for token in phrase.around):
        reading.questions.append(f"{number.text} is taken for the number of {reading.entry.title}.")


def _doubt_the_last_word(reading: PhraseReading, name: Token, under: Heading, finder: Finder) -> None:
    """ "Tiger 2" may be two Tigers, and "Sherman V C" a Sherman V with the letter C."""
    last, entry, card = name.words[-1], reading.entry, reading.entry.card
    is_count = last.text.isdecimal() and int(last.text) <= _LARGEST_BARE_COUNT
    if len(name.words) < 2 or not last.spaced or not card or not (is_count or re.fullmatch("[A-Z]", last.text)):
        return
    if any(last.text in each.split() for each in (card.name, *card.aliases)):
        return
    rest = spelled(name.words[:-1])
    shorter = chosen(finder, [rest], under)
    if is_count and shorter.cards and (shorter.sure or re.search(r"[0-9]", rest) or len(rest) > 5):
        other = f"{last.text} × {rest}"
        doubt = f'"{name.text}" could be one {card.title} or {other}: put the count first, as "{other}".'
        candidates = tuple(dict.fromkeys((card, *shorter.cards)))
        reading.entry = replace(entry, card=None, count=None, candidates=candidates, doubt=doubt)
    elif shorter.card == card:
        reading.sure = shorter.sure
        reading.entry = replace(entry, text=rest)
        reading.take_letters([last.text])
    elif shorter.card:
        reading.questions.append(f'"{name.text}" is read as the {card.title}, not as {shorter.card.title} {last.text}.')


def _doubt_the_plural(reading: PhraseReading, name: Token, under: Heading, finder: Finder) -> None:
    """ "KV-1s" may be the KV-1S or several KV-1, and "Tigers" with no count are more than one."""
    card = reading.entry.card
    if not card or not name.text.endswith("s") or card.name.endswith("s") or name.text.islower():
        return
    if not reading.has_count and not any(squash(name.text) == squash(each) for each in (card.name, *card.aliases)):
        reading.questions.append(f'"{name.text}" has no count, and is taken as one.')
    if squash(name.text) == squash(card.name):
        others = chosen(finder, [name.text[:-1]], under).cards
        if others and others != (card,):
            reading.entry = replace(reading.entry, card=None, candidates=tuple(dict.fromkeys((card, *others))))


def _account_for(reading: PhraseReading, unused: Sequence[Token]) -> None:
    """A number, a letter or a negation that is left over is a question. Other words are only mentioned."""
    card, doubtful, spare = reading.entry.card, [], []
    for token in unused:
        if token.kind in ("mark", "times", "detail", "nation") and token.text != "?":
            continue
        if card and has_caliber(card, token.text):
            continue
        if token.kind == "letters" and card and card.name.endswith(token.text) and unused[0].plain == "ausf":
            continue
        if token.plain in DOUBTFUL or token.text == "?" or (token.kind == "letters" and token.text in "ABCDEF"):
            doubtful.append(token.text)
        elif token.plain in FILLER or token.plain == "ausf":
            continue
        elif token.kind in ("number", "letters") or re.search("[0-9]", token.text):
            doubtful.append(token.text)
        else:
            spare.append(token.text)
    reading.ask_about(doubtful)
    if not doubtful and (len(spare) > _MOST_SPARE_WORDS or (spare and not reading.sure and not reading.has_count)):
        reading.ask_about([" ".join(spare)])
    else:
        reading.spare += spare
