"""Reading a player's picture for a card."""

from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QSize, Qt
from PySide6.QtGui import QImageReader, QImageWriter

from tracker.errors import GameError

_LARGEST = QSize(1800, 900)
"""Enough for the largest drawing on paper at nearly 300 dpi."""


def as_png(path: Path) -> bytes:
    """A copy that is upright and no larger than a card can use. Raises GameError if the file is no picture."""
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
