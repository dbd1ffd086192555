"""One screen that the application serves: the owner's, or a guest's."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import takewhile
from typing import TypeVar

from cards_data.frozen import frozen
from tracker.errors import GameError
from ui.app.navigation import Navigation
from ui.nodes.frame import Notice
from ui.nodes.routes import Page, Popup
from ui.screens.scene import Draft

_MOST_LINES = 12
_Draft = TypeVar("_Draft", bound=Draft)


@frozen
class Seat:
    """Where a guest has joined."""

    game: str
    """Its key in the library."""
    place: str
    """A side, or TABLE."""


@frozen
class Origin:
    """What comes with a tap that may arrive late or twice."""

    id: str
    """The id of the step that it makes."""
    game: str
    seen: str
    """The newest step that its device had drawn."""


@dataclass(eq=False)
class Client:
    seat: Seat | None = None
    """None for the owner."""
    device: str = ""
    navigation: Navigation = field(default_factory=Navigation)
    notice: Notice | None = None
    passing: bool = False
    """Whether the notice goes away by itself."""
    drafts: dict[type[Draft], Draft] = field(default_factory=dict)
    missed: list[str] = field(default_factory=list)
    """For each step that a guest has made since the owner's last tap, the newest step before it."""
    steps_made: int = 0
    news: tuple[str, ...] = ()
    """What other devices have done to this player's side, newest first, for as long as `shows_news`."""
    _news_notice: Notice | None = None

    @property
    def shows_news(self) -> bool:
        return self.notice is not None and self.notice is self._news_notice

    @property
    def guest(self) -> bool:
        return self.seat is not None

    def go(self, page: Page) -> None:
        self.navigation = self.navigation.at(*self.navigation.pages[:-1], page)

    def push(self, page: Page) -> None:
        self.navigation = self.navigation.at(*self.navigation.pages, page)

    def show_once(self, page: Page) -> None:
        """Push a page. If one of its type is open, it takes that one's place, and those over that are closed."""
        beneath = takewhile(lambda each: type(each) is not type(page), self.navigation.pages)
        self.navigation = self.navigation.at(*beneath, page)

    def back(self) -> None:
        self.navigation = self.navigation.at(*self.navigation.pages[:-1])

    def open(self, panel: Popup) -> None:
        self.navigation = replace(self.navigation, panel=panel, question=None)

    def keep(self, draft: Draft) -> None:
        """In place of any draft of its type. Its page must be open by the end of this tap."""
        old = self.drafts.get(type(draft))
        if old and old is not draft:
            old.close()
        self.drafts[type(draft)] = draft

    def draft(self, kind: type[_Draft]) -> _Draft:
        """Raises GameError if there is none."""
        found = self.drafts.get(kind)
        if not isinstance(found, kind):
            raise GameError("That page has been closed.")
        return found

    def drop_finished_drafts(self) -> None:
        for kind in list(self.drafts):
            if not any(isinstance(page, kind.page) for page in self.navigation.pages):
                self.drafts.pop(kind).close()

    def say(self, text: str) -> None:
        """Good news, which goes away by itself."""
        self.notice, self.passing = Notice("", (text,)), True

    def warn(self, text: str, turned: bool = False) -> None:
        """Trouble, which stays until the next tap."""
        self.notice, self.passing = Notice("", (text,), True, turned), False

    def tell(self, story: Sequence[str]) -> None:
        """A headline and its reasons, which stay until the next tap."""
        headline, *reasons = story
        if len(reasons) > _MOST_LINES:
            reasons[_MOST_LINES:] = [f"The log has {len(reasons) - _MOST_LINES} more."]
        self.notice, self.passing = Notice(headline, tuple(reasons)), False

    def announce(self, story: Sequence[str], concerned: bool) -> None:
        """Another device's step. If it `concerned` this player's side, later news does not push it off the screen."""
        earlier = self.news if self.shows_news else ()
        if self.notice and self.notice.warning:
            if concerned:
                self.announce_again((story[0],))
                self.news = (story[0], *earlier)
            return
        self.tell([*story, *(f"Before that: {line}" for line in earlier)])
        self.news, self._news_notice = (story[0], *earlier) if concerned else earlier, self.notice

    def announce_again(self, news: tuple[str, ...]) -> None:
        """Put news on the screen, under any notice that is there."""
        if self.notice:
            lines = (*self.notice.lines, *(f"Meanwhile: {line}" for line in news))
            self.notice, self.passing = replace(self.notice, lines=lines[:_MOST_LINES]), False
        else:
            self.tell([news[0], *(f"Before that: {line}" for line in news[1:])])
        self.news, self._news_notice = news, self.notice
