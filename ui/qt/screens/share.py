"""Share with tablets: what that means, and then a QR code and an address for each side and for the table."""

from collections.abc import Iterator
from functools import lru_cache, partial
from io import BytesIO

import segno
from PySide6.QtCore import QRect, QSize
from PySide6.QtGui import QGuiApplication

from cards_data.base import counted
from print.style import MUTED, WHITE
from tracker.core.state import TABLE
from tracker.errors import GameError
from ui.qt import bar, looks
from ui.qt.board import Item, bottom, shares
from ui.qt.face import Face, Line
from ui.qt.flow import Flow, Piece
from ui.qt.screens.page import ColumnPage, Desk
from ui.qt.sharing import Sharing
from ui.web import network

_WHAT = (
    "Each player can have the game on his own tablet or phone, with his own secrets. He scans a code, and plays in "
    "the browser. Nothing is installed, and no internet is needed: only the same Wi-Fi as this device."
)
_WARNING = "This opens the game to the local network. The link is not encrypted."
_TRUST = (
    "Whoever has an address, or can listen in on the network, sees what that side sees. Use a network that you trust."
)
_NO_NETWORK = "This device is on no local network. Join the tablets' Wi-Fi, or a phone's hotspot, and try again."
_PAD = 10


@lru_cache(maxsize=8)
def _code(address: str) -> bytes:
    segno.make(address, error="m").save(picture := BytesIO(), kind="png", scale=12)
    return picture.getvalue()


class SharePage(ColumnPage):
    def __init__(self, desk: Desk, sharing: Sharing) -> None:
        super().__init__(desk)
        self._sharing = sharing
        if sharing.on:
            sharing.invite()
        sharing.changed.connect(self.refresh)

    def arrange_bar(self, size: QSize) -> Iterator[Item]:
        keys = [bar.Button("Stop sharing", "", self._sharing.stop, 160)] * self._sharing.on
        state = "Open to the local network, and not encrypted" if self._sharing.on else "Not shared"
        return bar.page_bar(size, "Share with tablets", state, self.desk.uncover, keys)

    def _start(self) -> None:
        if not (hosts := network.local_addresses()):
            raise GameError(_NO_NETWORK)
        self._sharing.start(hosts[0])

    def arrange_column(self, size: QSize) -> list[Item]:
        flow = Flow(0, 8, size.width())
        if not (addresses := self._sharing.addresses()):
            flow.text(_WHAT, 19)
            flow.y += 10
            flow.keys([Piece(looks.primary("Share", _WARNING, 24), self._start, "Share")], height=84)
            flow.aside(_TRUST)
            return flow.items
        for seat, (x, width) in zip(addresses, shares([0] * len(addresses), 0, size.width(), 12), strict=True):
            flow.items += self._seat(Flow(x + _PAD, 8 + _PAD, width - 2 * _PAD), *seat)
        flow.y = bottom(flow.items) + 12
        flow.text("Point the tablet's camera at its side's code. The table's view has no secrets.", 17)
        flow.aside(f"{_TRUST} New address shuts out every tablet that has the old one.")
        if len(hosts := network.local_addresses()) > 1:
            flow.text("If no tablet can join, try another of this device's networks:", 17)
            keys = (Piece(looks.button(h, h == self._sharing.host), partial(self._sharing.start, h)) for h in hosts)
            flow.keys(list(keys), most=200)
        return flow.items

    def _seat(self, flow: Flow, place: str, name: str, address: str, joined: int) -> list[Item]:
        title = "The table's view" if place == TABLE else name
        state = f"{counted(joined, 'tablet')} joined" if joined else "No tablet yet"
        flow.put(Face((Line(title, 24, True), Line(state, 16, color=MUTED))), 58, f"{name}: Tablets")
        code = Face(ground=WHITE, picture=_code(address), pad=0, same_in_the_dark=True)
        flow.put(code, flow.width, f"{name}: QR code")
        start, token = address.rstrip("/").rsplit("/", 1)
        flow.put(Face((Line(f"{start}/", 17), Line(token, 17)), pad=0), 46, f"{name}: Address")
        copying = Piece(looks.button("Copy"), partial(self._copy, address), f"{name}: Copy")
        flow.keys(
            [copying, Piece(looks.button("New address"), partial(self._sharing.invite, place), f"{name}: New address")]
        )
        return [Item(QRect(flow.x - _PAD, 8, flow.width + 2 * _PAD, flow.y), looks.PANEL), *flow.items]

    def _copy(self, address: str) -> None:
        QGuiApplication.clipboard().setText(address)
        self.desk.notice.say("The address is on the clipboard.")
