"""One page of a PDF, as large as it fits, under the keys that turn it."""

from functools import lru_cache

from PySide6.QtCore import QBuffer, QIODevice, QRect, QSizeF, Qt
from PySide6.QtGui import QGuiApplication, QImageWriter

from print.style import RULE
from ui.nodes.page_preview import PagePreview
from ui.qt.layout.flow import Flow
from ui.qt.layout.kinds import place
from ui.qt.printing.pdf import Pdf
from ui.qt.widgets.face import Face
from ui.qt.widgets.tap import Item

_KEYS_WIDTH, _LEAST_HEIGHT = 420, 240


@lru_cache(maxsize=1)
def _opened(content: bytes) -> Pdf:
    return Pdf(content)


@lru_cache(maxsize=2)
def _bitmap(content: bytes, page: int, pixels_wide: int) -> bytes:
    pdf, buffer = _opened(content), QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"bmp").write(pdf.image(page, pixels_wide / pdf.size[0]))
    return bytes(buffer.data().data())


def place_page_preview(flow: Flow, preview: PagePreview) -> None:
    width = min(flow.width, _KEYS_WIDTH)
    keys = flow.part(flow.x + (flow.width - width) // 2, width)
    place(keys, preview.turning)
    room = QSizeF(flow.width - 2, max(_LEAST_HEIGHT, flow.bottom - keys.y - 2))
    size = QSizeF(*_opened(preview.pdf).size).scaled(room, Qt.AspectRatioMode.KeepAspectRatio).toSize()
    rect = QRect(flow.x + (flow.width - size.width()) // 2, keys.y + 1, size.width(), size.height())
    ratio = QGuiApplication.primaryScreen().devicePixelRatio()
    page = Face(picture=_bitmap(preview.pdf, preview.shown, round(size.width() * ratio)))
    flow.items += (Item(rect.adjusted(-1, -1, 1, 1), Face(ground=RULE, radius=0)), Item(rect, page, name=preview.name))
    flow.y = rect.bottom() + 2
