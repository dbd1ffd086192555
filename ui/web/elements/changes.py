"""What differs between two trees of elements, as splices that `static/draw.js` applies."""

from collections.abc import Iterator, Sequence

from ui.web.elements.element import Element

Splice = tuple[tuple[int, ...], int, int, Sequence[Element | str]]
"""The path to a parent, the place of the first child that goes, how many go, and the children that come instead."""


def splices(old: Sequence[Element | str], new: Sequence[Element | str], path: tuple[int, ...] = ()) -> Iterator[Splice]:
    """Applied in order, they turn `old` into `new`."""
    if len(old) != len(new):
        start = _alike_at_start(old, new)
        kept = _alike_at_start(old[start:][::-1], new[start:][::-1])
        yield path, start, len(old) - start - kept, new[start : len(new) - kept]
        return
    for place, (before, after) in enumerate(zip(old, new, strict=True)):
        if before is after or before == after:
            continue
        if isinstance(before, dict) and isinstance(after, dict) and _own_fields(before) == _own_fields(after):
            yield from splices(before.get("children", ()), after.get("children", ()), (*path, place))
        else:
            yield path, place, 1, [after]


def _alike_at_start(old: Sequence[object], new: Sequence[object]) -> int:
    shorter = min(len(old), len(new))
    return next((place for place in range(shorter) if old[place] != new[place]), shorter)


def _own_fields(element: Element) -> Element:
    return {field: value for field, value in element.items() if field != "children"}
