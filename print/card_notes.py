"""The notes at the foot of a printed card, in order of importance and as fully as its fixed size allows."""

from collections.abc import Sequence
from functools import lru_cache

from cards_data.base import DOT
from cards_data.notes import Rule
from print.dimensions import GREY, INNER, Look
from print.marks import Band, Stroke, TextMark, flowed, total_height
from print.style import INK, RULE
from print.typeface import Type
from tracker.asl.views.card import CardView

_BETWEEN, _PENCIL_LINE = Band(0.5), 7.0


def special_bands(view: CardView, look: Look, room: float) -> list[Band]:
    """Every special rule in full, even if that overruns `room`. They run on if only then do they fit."""
    apart = [band for rule in view.rules for band in (*_barred(rule, look.type()), _BETWEEN)]
    if total_height(apart) <= room:
        return apart
    together = [*_barred(" ".join(view.rules), look.type()), _BETWEEN]
    return together if total_height(together) <= room else apart


def _barred(text: str, style: Type) -> list[Band]:
    """With a bar in the margin, which sets a special rule apart from the rulebook's."""
    bar = Stroke(((INNER.x + 0.4, 0), (INNER.x + 0.4, style.leading)), INK, 2)
    return [
        Band(style.leading, [bar, TextMark(INNER.x + 2, 0, line, style)]) for line in style.wrap(text, INNER.width - 2)
    ]


def source_bands(view: CardView, look: Look) -> tuple[Band, ...]:
    return _paragraph("", " ".join(view.references), Type(look.small, color=GREY))


def lesser_bands(view: CardView, look: Look, room: float) -> list[Band]:
    """The rulebook's traits, the Sources line, and lines to write on. Only the Sources line may overrun `room`.

    Traits are given in full while there is room, then in a few words, and at worst are left to the rulebook.
    """
    traits, style = sorted(view.card_notes.traits, key=lambda rule: rule.minor), Type(look.small)
    sources = source_bands(view, look)
    if total_height([*_briefly(traits, style), *sources]) > room:
        while traits and total_height([*_briefly(traits, style), *sources]) > room:
            traits.pop()
        return [*_briefly(traits, style), *sources]
    whole = [_paragraph(f"{rule.title}:", rule.words, style) for rule in traits]
    for count in range(len(traits), -1, -1):
        bands = [band for paragraph in whole[:count] for band in paragraph]
        if total_height([*bands, *sources]) <= room:
            bands += [*_briefly(traits[count:], style), *sources]
            if total_height(bands) <= room:
                break
    rule = Band(_PENCIL_LINE, [Stroke(((INNER.x, _PENCIL_LINE), (INNER.right, _PENCIL_LINE)), RULE)])
    return bands + [rule] * int((room - total_height(bands) - 2) // _PENCIL_LINE)


def _briefly(traits: Sequence[Rule], style: Type) -> tuple[Band, ...]:
    """A trait that has nothing shorter to say than its title is left out."""
    return _paragraph("", DOT.join(rule.short for rule in traits if rule.short != rule.title), style)


@lru_cache(maxsize=512)
def _paragraph(title: str, text: str, style: Type) -> tuple[Band, ...]:
    """Many types share a note."""
    if title:
        return tuple(flowed([(title, Type(style.size, True)), (text, style)], INNER.x, INNER.width))
    return tuple(Band(style.leading, [TextMark(INNER.x, 0, line, style)]) for line in style.wrap(text, INNER.width))
