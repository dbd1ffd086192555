"""Putting a player's own picture on a card, in place of its drawing."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QImageReader, QImageWriter

from cards_data.schema import VehicleType
from tracker.errors import GameError
from ui.qt.chooser import Group, Key
from ui.qt.screens.page import Page

_LARGEST = QSize(1800, 900)
"""Enough for the largest drawing on paper at nearly 300 dpi."""


def offer_picture(page: Page, card: VehicleType) -> None:
    def use(png: bytes | None) -> None:
        page.desk.own.set_picture(card.id, png)
        page.refresh()

    choosing = partial(page.desk.paperwork.ask_file, "Choose a picture", "png", lambda path: use(as_png(path)))
    keys = [Key("Choose a picture", choosing), Key("Drawing", partial(use, None), not page.desk.own.picture(card.id))]
    hint = "Your picture shows in every game and in print. It stays on this device."
    page.chooser.offer(card.title, [Group("", keys, hint)])


def as_png(path: Path) -> bytes:
    """A copy that is upright and no larger than a card can use."""
    reader = QImageReader(str(path))
    reader.setDecideFormatFromContent(True)
    reader.setAutoTransform(True)
    image = reader.read()
    if image.isNull():
        raise GameError(f"{path.name} cannot be used as a picture: {reader.errorString().lower()}.")
    if image.size().boundedTo(_LARGEST) != image.size():
        image = image.scaled(_LARGEST, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation)
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())
