"""Find out, before Qt can abort, whether this machine can show a window."""

import ctypes
import os
import re
import sys
from importlib.util import find_spec
from pathlib import Path

from tracker.errors import GameError

SYSTEM_PACKAGES = (
    "libegl1 libgl1 libfontconfig1 libdbus-1-3 libglib2.0-0 libxkbcommon-x11-0 libxcb-cursor0 libxcb-icccm4 "
    "libxcb-keysyms1 libxcb-shape0"
)
INSTALL = f"On Debian or Ubuntu, install Qt's system libraries with: sudo apt-get install {SYSTEM_PACKAGES}"
NO_DISPLAY = (
    "afvcards needs a display to open its window, and {cause}. Start it from a desktop, or install a virtual "
    "display (the xvfb package) and use xvfb-run. The commands of afvcards --help need no display."
)


def check() -> None:
    """Raise GameError, saying what to install, if Qt could not start."""
    spec = find_spec("PySide6")
    if spec is None or spec.origin is None:
        raise GameError("The window needs Qt: install it with pip install PySide6-Essentials.")
    if sys.platform != "linux":
        return
    qt = Path(spec.origin).parent / "Qt"
    platforms = _platforms()
    _load(qt / "lib" / "libQt6Widgets.so.6")
    faults = []
    for platform in platforms:
        try:
            _load(qt / "plugins" / "platforms" / f"libq{platform}.so")
        except GameError as fault:
            faults.append(fault)
        else:
            return
    raise faults[-1]


def _platforms() -> list[str]:
    """The platform plugins that Qt will try."""
    if chosen := os.environ.get("QT_QPA_PLATFORM"):
        return [entry.partition(":")[0] for entry in chosen.split(";")]
    found = [
        name for name, variable in (("wayland", "WAYLAND_DISPLAY"), ("xcb", "DISPLAY")) if os.environ.get(variable)
    ]
    if not found:
        raise GameError(NO_DISPLAY.format(cause="neither DISPLAY nor WAYLAND_DISPLAY is set"))
    return found


def _load(library: Path) -> None:
    # A Qt that came from elsewhere than its wheel keeps these files in other places.
    if not library.exists():
        return
    try:
        ctypes.CDLL(str(library))
    except OSError as error:
        missing = re.match(r"(\S+): cannot open shared object", str(error))
        cause = f"the system library {missing[1]} is missing" if missing else str(error)
        raise GameError(f"Qt cannot start: {cause}. {INSTALL}") from None


def explain_abort(messages: list[str]) -> str:
    """A sentence for a start that Qt gave up on, from what it said on the way."""
    said = " ".join(messages)
    if re.search(r"could not connect to display|Failed to create wl_display", said):
        display = os.environ.get("DISPLAY") or os.environ.get("WAYLAND_DISPLAY")
        return NO_DISPLAY.format(cause=f"the display {display} does not answer" if display else "there is none")
    return f"Qt cannot start ({messages[0].splitlines()[0]}). {INSTALL}"
