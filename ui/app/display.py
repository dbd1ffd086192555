"""The display settings of this device, in a file beside the library."""

import json
from contextlib import suppress
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any, get_args, get_type_hints

from tracker.errors import GameError
from tracker.storage import files
from ui.screens.scene import Display

_FILE = "display.json"


def with_setting(display: Display, name: str, value: Any) -> Display:
    """Raises GameError if there is no such setting or value."""
    hint = get_type_hints(Display).get(name)
    if value not in ((False, True) if hint is bool else get_args(hint)):
        raise GameError("There is no such display setting.")
    return replace(display, **{name: value})


def read_display(folder: Path) -> Display:
    """Whatever is missing or makes no sense has its default."""
    display = Display()
    with suppress(OSError, ValueError, RecursionError, AttributeError):
        for name, value in json.loads((folder / _FILE).read_bytes()).items():
            with suppress(GameError):
                display = with_setting(display, name, value)
    return display


def write_display(folder: Path, display: Display) -> None:
    files.write_bytes(folder / _FILE, json.dumps(asdict(display)).encode())
