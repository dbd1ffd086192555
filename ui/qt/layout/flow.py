"""A column that things are put into, each under the last."""

from dataclasses import dataclass, field

from PySide6.QtCore import QRect

from ui.qt.looks import TARGET
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item


@dataclass
class Flow:
    x: int
    y: int
    width: int
    bottom: int = 0
    """Where the room ends that needs no scrolling. A fitted node fills up to here."""
    margin: int = 0
    """The free edge on either side and above, into which a fitted node may run."""
    indent: int = 0
    """The room for the title of a group of keys."""
    key_height: int = TARGET
    items: list[Item] = field(default_factory=list)

    def put(self, face: Face, height: int = 0, name: str = "", gap: int = 6) -> None:
        """A face across the whole width, as high as it needs unless that is given."""
        height = height or face.height(self.width)
        self.items.append(Item(QRect(self.x, self.y, self.width, height), face, name=name))
        self.y += height + gap

    def part(self, x: int, width: int) -> "Flow":
        """A narrower column that begins at this one's present height. Its items go into this one."""
        return Flow(x, self.y, width, self.bottom, key_height=self.key_height, items=self.items)
