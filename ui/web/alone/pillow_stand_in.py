"""As much of `PIL.Image` as reportlab and `print.pen` use, since PyPI has no Pillow for a browser.

The browser decodes each picture beforehand into a file of its width, its height and its RGBA pixels.
reportlab does not document what it needs of Pillow, so its version is pinned, and tests compare the pages.
"""

import struct
import sys
from hashlib import sha256
from pathlib import Path
from types import ModuleType
from typing import BinaryIO, Self

_SIZE = struct.Struct("<II")


def pixels_file(folder: Path, picture: bytes) -> Path:
    """Where the browser is to put a picture's pixels."""
    return folder / sha256(picture).hexdigest()


class Pixels:
    """Stands in for an image."""

    format = "PNG"

    def __init__(self, mode: str, size: tuple[int, int], content: bytes) -> None:
        self.mode, self.size, self._content = mode, size, content
        self.info: dict[str, object] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def load(self) -> None:
        pass

    def split(self) -> list["Pixels"]:
        return [Pixels("L", self.size, self._content[band::4]) for band in range(4)]

    def convert(self, mode: str) -> "Pixels":
        """Only ever from RGBA to RGB."""
        colors = bytearray(self._content)
        del colors[3::4]
        return Pixels(mode, self.size, bytes(colors))

    def tobytes(self) -> bytes:
        return self._content


def install(folder: Path) -> None:
    """Make `from PIL import Image` work. A picture whose pixels are not in `folder` raises OSError when opened."""

    def open_picture(file: BinaryIO) -> Pixels:
        content = pixels_file(folder, file.read()).read_bytes()
        return Pixels("RGBA", _SIZE.unpack_from(content), content[_SIZE.size :])

    image = sys.modules.setdefault("PIL.Image", ModuleType("PIL.Image"))
    vars(image).update(Image=Pixels, open=open_picture, DecompressionBombError=MemoryError)
    vars(sys.modules.setdefault("PIL", ModuleType("PIL"))).update(Image=image)
