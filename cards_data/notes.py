"""A card's notes as lines to read: the player's own, the special rules, and what to look up in Chapter H."""

from collections.abc import Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import TYPE_CHECKING

from cards_data.base import in_words
from cards_data.frozen import frozen
from cards_data.nations import chapter_of
from cards_data.ordnance.schema import CardType, GunType
from cards_data.resolve import Resolved
from cards_data.schema import Footnote, Note

if TYPE_CHECKING:
    from cards_data.ordnance.resolve import ResolvedGun

OwnNotes = Mapping[str, str]
"""A player's own text, by the key of its topic."""
NO_NOTES: OwnNotes = MappingProxyType({})

_STRUCK = "not "


@frozen
class Topic:
    """Something that a player can write about once: a type, or a note letter."""

    key: str
    """A card's id, or such as "German note S": a letter means something else in each section of Chapter H."""
    title: str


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
    for topic in topics(card):
        if text := own.get(topic.key):
            first, *rest = filter(None, text.splitlines())
            yield f"{'Your note' if topic.key == card.id else topic.title}: {first}"
            yield from rest


def rules(today: "Resolved | ResolvedGun") -> list[str]:
    """The special rules that apply. With no date: those that apply while the type served, each saying when."""
    dated, first = today.when.date is not None, (today.card.service and today.card.service.start) or ""
    return [_rule(note, dated) for note in today.notes if dated or not note.end or note.end >= first]


def _rule(note: Note, dated: bool) -> str:
    letter = f"note {note.letter}" if note.letter and f"note {note.letter}" not in note.text else ""
    aside = "; ".join(filter(None, ["" if dated else note.words, letter]))
    return f"{note.text.removesuffix('.')} ({aside})." if aside else note.text


def references(card: CardType) -> list[str]:
    """What is uncertain, the daggers that no source explains, and where Chapter H has the rest."""
    lines = [f"Uncertain: {doubt}" for doubt in card.uncertain]
    lines += _footnotes(card.footnotes, "Chapter H")
    places = [_place(_section(card, card.nation), card.note_number, card.note_letters)]
    if loan := card.loan:
        lines += _footnotes(loan.footnotes, f"Chapter H, {_section(card, loan.nation)}")
        places.append(_place(_section(card, loan.nation), loan.note_number, loan.note_letters))
    if any(places):
        lines.append(f"Chapter H may say more: see {', and '.join(filter(None, places))}.")
    return lines


def _footnotes(footnotes: Sequence[Footnote], book: str) -> Iterator[str]:
    for figures in dict.fromkeys(each.figures for each in footnotes):
        named, words = [each.note for each in footnotes if each.figures == figures], in_words(figures)
        lead = words if words.startswith(("sM", "sN")) else words[0].upper() + words[1:]
        yield f"{lead}: see {book} {_notes_named(named)}."


def _place(section: str, number: str | None, letters: Sequence[str]) -> str:
    names = [number] if number else []
    names += [f"struck-out {each.removeprefix(_STRUCK)}" if each.startswith(_STRUCK) else each for each in letters]
    return f"{section} {_notes_named(names)}" if names else ""


def _notes_named(names: Sequence[str]) -> str:
    return f"notes {in_words(names)}" if len(names) > 1 else f"note {in_words(names)}"
