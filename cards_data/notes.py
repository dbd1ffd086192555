"""A card's notes as lines to read: the player's own, the special rules, the rulebook's traits and the sources."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from types import MappingProxyType
from typing import TYPE_CHECKING, cast

from cards_data.base import in_words
from cards_data.catalogue import Listed
from cards_data.doubts import doubt_about
from cards_data.frozen import frozen
from cards_data.listing import Figure
from cards_data.nations import chapter_of
from cards_data.ordnance.catalogue import type_with_id
from cards_data.ordnance.schema import CardType, GunType
from cards_data.resolve import Resolved
from cards_data.schema import Footnote, Note
from cards_data.wording import with_period

if TYPE_CHECKING:
    from cards_data.ordnance.resolve import ResolvedGun

OwnNotes = Mapping[str, str]
"""A player's own text, by the key of its topic."""
NO_NOTES: OwnNotes = MappingProxyType({})

_STRUCK = "not "
_ORDER = ("vital", "major", None, "usual", "minor")


@frozen
class Topic:
    """Something that a player can write about once: a type, or a note letter."""

    key: str
    """A card's id, or such as "German note S": a letter means something else in each section of Chapter H."""
    title: str


@frozen
class Rule:
    """One thing to do, or not to do, with a type."""

    text: str
    """In full sentences."""
    short: str
    """In a few words, with no full stop, for where room is short."""
    cited: str = ""
    """Its rule number, its Chapter H letter and, on a card with no date, its years: "D2.21; note A"."""
    title: str = ""
    """What a trait of the rulebook is called: "Red MP". A special rule has none."""
    minor: bool = False
    """It seldom comes up, and can be left out where room is short."""

    @property
    def words(self) -> str:
        """The text with what it cites."""
        return f"{self.text.removesuffix('.')} ({self.cited})." if self.cited else self.text

    @property
    def line(self) -> str:
        """The same after its title, if it has one."""
        return f"{self.title}: {self.words}" if self.title else self.words


@frozen
class CardNotes:
    special: tuple[Rule, ...] = ()
    """The type's own special rules, the most important first."""
    traits: tuple[Rule, ...] = ()
    """What the rulebook makes of its figures: a one-man turret, red MP, an open top."""
    sources: str = ""
    doubt: str = ""
    """To stand beside the boxes for ammunition and fittings, if one of those may be wrong."""

    @property
    def chief(self) -> tuple[Rule, ...]:
        """Up to three to keep in sight during play: special rules, then traits, then minor ones to make up two."""
        every = (*self.special, *self.traits)
        weighty = [rule for rule in every if not rule.minor][:3]
        minor = [rule for rule in every if rule.minor and rule.short != rule.title]
        return (*weighty, *minor[: max(0, 2 - len(weighty))])


def topics(card: CardType) -> list[Topic]:
    """The type itself, then its letters. A borrowed type has its lender's too."""
    sections = [(card.nation, card.note_letters), *([(card.loan.nation, card.loan.note_letters)] if card.loan else [])]
    found = [Topic(card.id, card.title)]
    for place, (nation, letters) in enumerate(sections):
        for letter in (letter.removeprefix(_STRUCK) for letter in letters):
            key = f"{_section(card, nation)} note {letter}"
            found.append(Topic(key, key if place else f"Note {letter}"))
    return list({topic.key: topic for topic in found}.values())


def _section(card: CardType, nation: str) -> str:
    """A nation's Guns have note numbers and letters of their own."""
    return f"{chapter_of(nation)} ordnance" if isinstance(card, GunType) else chapter_of(nation)


def own_lines(card: CardType, own: OwnNotes) -> Iterator[str]:
    """The player's own notes that bear on this card, line by line, each headed by its topic."""
    for topic in topics(card):
        if text := own.get(topic.key):
            first, *rest = filter(None, text.splitlines())
            yield f"{'Your note' if topic.key == card.id else topic.title}: {first}"
            yield from rest


def card_notes(today: "Resolved | ResolvedGun") -> CardNotes:
    """The special rules, the rulebook's traits and the Sources line of a type on a date."""
    from cards_data.rulebook.guns import gun_traits  # Imported here to keep the rule texts out of start-up.
    from cards_data.rulebook.vehicles import vehicle_traits

    if isinstance(today, Resolved):
        traits = vehicle_traits(replace(today, card=completed(today.card)))
    else:
        traits = gun_traits(replace(today, card=completed(today.card)))
    doubt = doubt_about(today.card, today.when, "boxes")
    return CardNotes(tuple(special_rules(today)), tuple(traits), sources(today.card), doubt)


def special_rules(today: "Resolved | ResolvedGun") -> list[Rule]:
    """Those that apply, the most important first. With no date: those of its years of service, each saying when."""
    card, dated = completed(today.card), today.when.date is not None
    first = (card.service and card.service.start) or ""
    found = (note for note in card.notes if note.covers(today.when) and (dated or not note.end or note.end >= first))
    ranked = sorted((note for note in found if note.rank in _ORDER), key=lambda note: _ORDER.index(note.rank))
    return [_rule(note, dated) for note in ranked]


def rules(today: "Resolved | ResolvedGun") -> list[str]:
    """The special rules as sentences."""
    return [rule.line for rule in special_rules(today)]


def completed(card: Listed) -> Listed:
    """An older copy of a card, with the catalogue's rank, short form and rule number on each note that it shares."""
    if all(note.rank for note in card.notes):
        return card
    listed = type_with_id(card.id) or (type_with_id(card.loan.card) if card.loan else None)
    known = {note.text: note.model_dump(include={"rank", "short", "rule"}) for note in listed.notes} if listed else {}
    notes = (note if note.rank else note.model_copy(update=known.get(note.text)) for note in card.notes)
    return cast(Listed, card.model_copy(update={"notes": tuple(notes)}))


def _rule(note: Note, dated: bool) -> Rule:
    period = "" if dated else note.words
    letter = f"note {note.letter}" if note.letter and f"note {note.letter}" not in note.text else ""
    cited = "; ".join(filter(None, [period, note.rule, letter]))
    short = with_period(note.short or note.text.removesuffix("."), period)
    return Rule(note.text, short, cited, minor=note.rank == "minor")


def sources(card: CardType) -> str:
    """One line: where Chapter H has the type's notes and what on, where it served, and that we have doubts."""
    places = [_place(_section(card, card.nation), card.note_number, card.note_letters)]
    if loan := card.loan:
        places.append(_place(_section(card, loan.nation), loan.note_number, loan.note_letters))
    facts = [f"Chapter H may say more: see {', and '.join(filter(None, places))}."] if any(places) else []
    notes = completed(card).notes
    if topics := [note.short for note in notes if note.rank == "pointer" and note.short]:
        facts.append(f"Look there for {in_words(topics)}.")
    facts += (note.text for note in notes if note.rank == "history")
    if card.uncertain:
        facts.append("Our doubts are in the full listing.")
    return f"Sources: {' '.join(facts)}" if facts else ""


def fine_print(card: CardType) -> list[Figure]:
    """The last lines of the full listing: the daggers, the topics left to Chapter H, and our doubts."""
    lines = {
        "Daggers": daggers(card),
        "In Chapter H": [note.text for note in completed(card).notes if note.rank == "pointer"],
        "Our doubts": [_sentence(doubt) for doubt in card.uncertain],
    }
    return [Figure(caption, " ".join(texts)) for caption, texts in lines.items() if texts]


def daggers(card: CardType) -> list[str]:
    """The figures that a note of Chapter H qualifies in a way that no source explains."""
    lines = list(_footnotes(card.footnotes, "Chapter H"))
    if card.loan:
        lines += _footnotes(card.loan.footnotes, f"Chapter H, {_section(card, card.loan.nation)}")
    return lines


def references(card: CardType) -> list[str]:
    """The Sources line, if the card has any."""
    line = sources(card)
    return [line] if line else []


def _footnotes(footnotes: Sequence[Footnote], book: str) -> Iterator[str]:
    for figures in dict.fromkeys(each.figures for each in footnotes):
        named = [each.note for each in footnotes if each.figures == figures]
        yield _sentence(f"{in_words(figures)}: see {book} {_notes_named(named)}.")


def _sentence(words: str) -> str:
    """With a capital, unless it begins with a code such as sD5 or s9."""
    return words[:1].upper() + words[1:] if words[1:2].islower() else words


def _place(section: str, number: str | None, letters: Sequence[str]) -> str:
    names = [number] if number else []
    names += [f"struck-out {each.removeprefix(_STRUCK)}" if each.startswith(_STRUCK) else each for each in letters]
    return f"{section} {_notes_named(names)}" if names else ""


def _notes_named(names: Sequence[str]) -> str:
    return f"notes {in_words(names)}" if len(names) > 1 else f"note {in_words(names)}"
