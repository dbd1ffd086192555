"""What the page knows about the device, and what the player should therefore be told."""

from typing import Literal

from cards_data.frozen import frozen
from ui.screens.scene import Advice

_LETTER_COUNTRIES = ("US", "CA", "MX")
_INSTALL_ON_APPLE = Advice(
    "Add afvcards to the Home Screen before you play",
    "Tap Share, then Add to Home Screen, and open it from there. Safari deletes a site's games after seven days "
    "without a visit. The Home Screen app keeps them, but cannot see games that were begun here.",
    urgent=True,
)
_NOT_OFFLINE = Advice(
    "afvcards needs a network to start here",
    "The browser would not keep a copy of it. Leave private browsing, or free some space, and open it again.",
    urgent=True,
)
_MAY_BE_CLEARED = Advice(
    "The browser may clear your games if space runs short",
    "Installing afvcards from the browser's menu makes that less likely. Library › Export all keeps a copy.",
)
_MAY_BE_CLEARED_INSTALLED = Advice(_MAY_BE_CLEARED.headline, "Library › Export all keeps a copy.")
_UPDATE = Advice("A new version is ready", "It starts once you have closed afvcards. Your games stay as they are.")


@frozen
class Device:
    apple: bool = False
    installed: bool = False
    """Whether the app was opened from the Home Screen."""
    persistent: bool = True
    """Whether the browser has promised not to clear the storage by itself."""
    offline: bool = True
    """Whether the app can start with no network."""
    update_ready: bool = False
    sleeps: bool = False
    """Whether the browser has refused to keep the screen awake."""
    language: str = ""

    def advice(self) -> tuple[Advice, ...]:
        found = []
        if self.apple and not self.installed:
            found.append(_INSTALL_ON_APPLE)
        elif not self.persistent:
            found.append(_MAY_BE_CLEARED_INSTALLED if self.installed else _MAY_BE_CLEARED)
        if not self.offline:
            found.append(_NOT_OFFLINE)
        if self.update_ready:
            found.append(_UPDATE)
        return tuple(found)

    def paper(self) -> Literal["a4", "letter"]:
        return "letter" if self.language[-2:].upper() in _LETTER_COUNTRIES else "a4"
