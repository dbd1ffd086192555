"""Where one client stands. It is no part of the game."""

import json
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import field, replace
from typing import Any

from cards_data.frozen import frozen
from tracker.core.state import EVERYTHING
from tracker.errors import GameError
from ui.app.codec import from_data, to_data
from ui.nodes.actions import Ask
from ui.nodes.routes import GamePage, Page, Popup

MOST_PAGES = 12
MOST_SETTINGS = 50


@frozen
class Navigation:
    pages: tuple[Page, ...] = ()
    """The last one shows. With none, the open game's first page does."""
    panel: Popup | None = None
    question: Ask | None = None
    viewer: str = EVERYTHING
    """The owner's. A guest's follows from his seat."""
    settings: Mapping[str, str] = field(default_factory=dict)

    def closed(self) -> "Navigation":
        """Without its panel or question."""
        return replace(self, panel=None, question=None)

    def at(self, *pages: Page) -> "Navigation":
        return replace(self, pages=pages[-MOST_PAGES:], panel=None, question=None)

    def remembering(self, name: str, value: str) -> "Navigation":
        others = [pair for pair in self.settings.items() if pair[0] != name]
        return replace(self, settings={**dict(others[1 - MOST_SETTINGS :]), name: value})


def stored_form(navigation: Navigation) -> dict[str, str]:
    """What the library keeps with a game: the viewer, the settings and the lowest page."""
    stored = {**navigation.settings, "viewer": navigation.viewer}
    if navigation.pages and navigation.pages[0].in_game:
        stored["route"] = json.dumps(to_data(navigation.pages[0]))
    return stored


def from_stored(stored: Mapping[str, str]) -> Navigation:
    """A page that cannot be read, such as one of another release, gives way to the first page."""
    pages: tuple[Page, ...] = ()
    with suppress(GameError, ValueError, RecursionError):
        pages = (from_data(json.loads(stored.get("route", "")), GamePage),)
    settings = {name: value for name, value in stored.items() if name not in ("viewer", "route")}
    return Navigation(pages, viewer=stored.get("viewer", EVERYTHING), settings=settings)


def sent_form(navigation: Navigation) -> dict[str, Any]:
    """What a browser keeps, and sends when it joins, so that its place outlasts the host."""
    return {
        "pages": to_data(navigation.pages),
        "panel": to_data(navigation.panel),
        "question": to_data(navigation.question),
        "settings": dict(navigation.settings),
    }


def from_sent(sent: Mapping[str, Any]) -> Navigation:
    """The inverse of `sent_form`. What cannot be read gives way to the first page."""
    navigation = Navigation()
    with suppress(GameError, KeyError, TypeError, AttributeError):
        for name, value in sent["settings"].items():
            navigation = navigation.remembering(str(name), str(value))
        navigation = navigation.at(*(from_data(each, Page) for each in sent["pages"]))
        if sent["panel"]:
            navigation = replace(navigation, panel=from_data(sent["panel"], Popup))
        if sent["question"]:
            navigation = replace(navigation, question=from_data(sent["question"], Ask))
    return navigation
