"""Every player's track sheet, and the strip that they share."""

from cards_data.base import DOT
from ui.nodes.track_sheet import PlayerSheet, SheetKey, SheetNews, SheetSpace, TrackSheet
from ui.web.elements.converter import Converter
from ui.web.elements.element import Element, box, button, classes, small, strong


def track_sheet(node: TrackSheet, draw: Converter) -> Element:
    far = box("sheet-half turned", map(_sheet, node.far_sheets)) if node.far_sheets else None
    far_news = _news(node.far_news, turned=True) if node.far_news else None
    strip = box("sheet-strip", _news(node.news), far_news, box("shared-keys", map(_key, node.keys)))
    return box("track-sheet", far, strip, box("sheet-half", map(_sheet, node.sheets)))


def _news(news: SheetNews, turned: bool = False) -> Element:
    return box(
        classes("sheet-news", turned=turned), _key(news.counter, "sheet-counter"), _key(news.status, "sheet-status")
    )


def _key(key: SheetKey, look: str = "") -> Element:
    tone = "losing" if key.tone == "bad" else key.tone  # Solid red is kept for the counters on the track.
    look = classes("sheet-key", f"as-{key.role}", tone, look)
    return button(look, key.action, strong(key.label), small(key.detail), name=key.name, repeats=key.repeats)


def _space(space: SheetSpace) -> Element:
    look = classes("sheet-space", marked=space.marker, covered=space.covered, start=space.start, beyond=space.beyond)
    caption = space.shorter[-1] if space.marker and space.shorter else space.text
    return button(look, space.action, box("sheet-piece", strong(space.label), small(caption)), name=space.name)


def _about(sheet: PlayerSheet) -> Element:
    *earlier, last = sheet.facts
    facts = box("", (box("sheet-fact", fact + DOT, tag="span") for fact in earlier), last, tag="small")
    return button("sheet-key sheet-about", sheet.about.action, strong(sheet.about.label), facts, name=sheet.about.name)


def _sheet(sheet: PlayerSheet) -> Element:
    head = (
        _key(sheet.count, "sheet-count"),
        _about(sheet),
        box("main-keys", map(_key, sheet.keys)),
        box("corner-keys", map(_key, sheet.corner_keys)),
    )
    second = (_space(each) if isinstance(each, SheetSpace) else _key(each) for each in sheet.second_line)
    return box(
        f"sheet player-sheet side-{sheet.side}",
        box("sheet-head", head),
        box("main-track", map(_space, sheet.track)),
        box("second-line", second, map(_key, sheet.last_keys)),
    )
