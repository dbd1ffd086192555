"""What the opponent's copy changes, and whether to carry on with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import ClassVar

from tracker.core.history import Step
from tracker.core.state import TABLE
from tracker.play.by_mail import News, story
from tracker.storage.library import LibraryGame
from tracker.storage.linked_files import GameFile
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Key, KeyGroup, Node, Text
from ui.screens.bars import page_bar
from ui.screens.importing.routes import OpenCopyApart, OpponentsCopy, TakeChanges
from ui.screens.requests import ResumeGame
from ui.screens.scene import Draft, Scene

_MOST_LINES = 200


@dataclass
class ReceivedCopy(Draft):
    """A file that carries on a game of the library."""

    page: ClassVar = OpponentsCopy

    file: GameFile
    linked: bool
    """Whether the file is to take the steps, if it is opened as a separate game."""
    mine: LibraryGame
    news: News


def copy_page(scene: Scene, route: OpponentsCopy) -> Screen:
    copy = scene.draft(ReceivedCopy)
    if copy.news.both_played:
        title, contents = "You have both played on", _both_played(copy)
    else:
        title, contents = "Your opponent has played on", _he_played(copy)
    return Screen(page_bar(title, copy.file.path.name), (Pane(copy.news.step.id, tuple(contents), width="column"),))


def _he_played(copy: ReceivedCopy) -> Iterator[Node]:
    yield Text("This file carries on a game of yours.", "lead")
    keys = (
        Key("Continue my game", TakeChanges(), "One step: my secrets stay, and Undo takes it back", role="primary"),
        Key("Open as a separate game", OpenCopyApart(), "Mine stays as it is"),
    )
    yield KeyGroup("", keys, tall=True)
    yield from _changes("His changes", copy.news.theirs)


def _both_played(copy: ReceivedCopy) -> Iterator[Node]:
    yield Text("Your game has changed since this copy left it. Both games are kept, and neither is changed.", "lead")
    keys = (
        Key("Go on with mine", ResumeGame(copy.mine.key), "His is on the start screen", role="primary"),
        Key("Open his game", OpenCopyApart(), "Without my secrets"),
        Key("Swap my changes for his", TakeChanges(), "My secrets stay, and Undo takes it back"),
    )
    yield KeyGroup("", keys, tall=True)
    yield from _changes("His changes", copy.news.theirs)
    yield from _changes("Mine, which he has not seen", copy.news.mine)


def _changes(heading: str, steps: Sequence[Step]) -> Iterator[Text]:
    lines = story(steps, TABLE)
    yield Text(heading, "heading")
    yield from map(Text, lines[:_MOST_LINES])
    if not lines:
        yield Text("None to be seen.", "aside")
    elif len(lines) > _MOST_LINES:
        yield Text(f"And {len(lines) - _MOST_LINES} more.", "aside")
