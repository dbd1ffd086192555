"""Share with tablets: what that means, and then a QR code and an address for each side and for the table."""

from collections.abc import Iterator
from functools import lru_cache
from io import BytesIO

import segno

from cards_data.base import counted
from tracker.core.state import TABLE
from ui.nodes.frame import Pane, Screen
from ui.nodes.nodes import Columns, Key, KeyGroup, Node, Picture, Stack, Text
from ui.screens.bars import page_bar
from ui.screens.routes import SharePage
from ui.screens.scene import Scene, Sharing
from ui.screens.share.routes import CopyAddress, RenewAddress, StartSharing, StopSharing

_TITLE = "Share with tablets"
_WHAT = (
    "Each player can have the game on his own tablet or phone, with his own secrets. He scans a code, and plays in "
    "the browser. Nothing is installed, and no internet is needed: only the same Wi-Fi as this device."
)
_WARNING = "This opens the game to the local network. The link is not encrypted."
_TRUST = (
    "Whoever has an address, or can listen in on the network, sees what that side sees. Use a network that you trust."
)


def share_page(scene: Scene, route: SharePage) -> Screen:
    sharing = scene.host.sharing
    if sharing and sharing.on:
        bar = page_bar(_TITLE, "Open to the local network, and not encrypted", Key("Stop sharing", StopSharing()))
        return Screen(bar, (Pane("shared", tuple(_invitations(sharing)), sheet=False, width="column"),))
    share = KeyGroup("", (Key("Share", StartSharing(), _WARNING, role="primary"),), tall=True)
    offer = (Text(_WHAT, "lead"), share, Text(_TRUST, "aside"))
    return Screen(page_bar(_TITLE, "Not shared"), (Pane("not shared", offer, sheet=False, width="column"),))


def _invitations(sharing: Sharing) -> Iterator[Node]:
    yield Columns(tuple(_seat(*each) for each in sharing.addresses()))
    yield Text("Point the tablet's camera at its side's code. The table's view has no secrets.")
    yield Text(f"{_TRUST} New address shuts out every tablet that has the old one.", "aside")
    if len(hosts := sharing.networks()) > 1:
        yield Text("If no tablet can join, try another of this device's networks:")
        keys = (Key(host, StartSharing(host), selected=host == sharing.host) for host in hosts)
        yield KeyGroup("", tuple(keys), snug=True)


def _seat(place: str, name: str, address: str, joined: int) -> Stack:
    start, token = address.rstrip("/").rsplit("/", 1)
    keys = (
        Key("Copy", CopyAddress(place), name=f"{name}: Copy"),
        Key("New address", RenewAddress(place), name=f"{name}: New address"),
    )
    parts = (
        Text("The table's view" if place == TABLE else name, "heading"),
        Text(f"{counted(joined, 'tablet')} joined" if joined else "No tablet yet", "aside", name=f"{name}: Tablets"),
        Picture(_qr_code(address), f"{name}: QR code", "square"),
        Text(f"{start}/\n{token}", name=f"{name}: Address"),
        KeyGroup("", keys),
    )
    return Stack(parts, sheet=True)


@lru_cache(maxsize=8)
def _qr_code(address: str) -> bytes:
    segno.make(address, error="m").save(picture := BytesIO(), kind="png", scale=12)
    return picture.getvalue()
