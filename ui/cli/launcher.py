"""A launcher with an icon and the .afvgame association, for this user alone, so that play needs no terminal."""

import ctypes
import os
import shutil
import subprocess
import sys
import sysconfig
from pathlib import Path

from PIL import Image, ImageDraw
from platformdirs import user_data_path

from cards_data.drawing.vehicle import drawing_of
from cards_data.search import find_card
from print.style import FILLS, INK
from tracker.errors import GameError

_ASSOCIATIONS_CHANGED = 0x08000000
_MIME = "application/x-afvgame"
_MIME_INFO = f"""<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="{_MIME}">
    <comment>afvcards game</comment>
    <sub-class-of type="application/json"/>
    <icon name="afvcards"/>
    <glob pattern="*.afvgame"/>
  </mime-type>
</mime-info>
"""
# Paths come in through the environment, so that none is ever read as PowerShell.
_SHORTCUT = (
    "$link = (New-Object -ComObject WScript.Shell).CreateShortcut($env:AFV_LINK); "
    "$link.TargetPath = $env:AFV_PROGRAM; $link.IconLocation = $env:AFV_ICON; $link.Save()"
)


def set_launcher(present: bool) -> str:
    """Add the launcher, or take it away. Returns what was done."""
    if sys.platform == "darwin":
        raise GameError("afvcards cannot make a launcher on macOS. Start it from a terminal.")
    program = shutil.which(
        "afvcards-app", path=os.pathsep.join([str(Path(sys.argv[0]).parent), sysconfig.get_path("scripts")])
    )
    if present and not program:
        raise GameError("The launcher needs an installed afvcards, and afvcards-app was not found beside it.")
    try:
        place = (_windows if sys.platform == "win32" else _freedesktop)(
            Path(program).absolute() if present and program else None
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise GameError(f"The launcher could not be {'added' if present else 'removed'}: {error}.") from None
    return f"Added {place}. It opens .afvgame files too." if present else f"Removed {place}."


def icon() -> Image.Image:
    """A tank from above, drawn large and then reduced so that its lines are smooth."""
    image = Image.new("RGBA", (1024, 1024))
    pen = ImageDraw.Draw(image)
    pen.rounded_rectangle((32, 32, 992, 992), 190, "#4f8fcb")
    for shape in drawing_of(find_card("german/pzkpfw-iiil")).fitted(90, 90, 860, 844):
        if shape.fill:
            pen.polygon(shape.points, FILLS[shape.fill])
        outline = [*shape.points, shape.points[0]] if shape.fill else [*shape.points]
        pen.line(outline, INK, 4 if shape.fine else 9, joint="curve")
    return image.resize((256, 256), Image.Resampling.LANCZOS)


def _exec_quoted(program: Path) -> str:
    """As the Desktop Entry specification wants it: quoted for the shell-like rule, then escaped as a value."""
    quoted = "".join(f"\\{c}" if c in '"`$\\' else c for c in str(program))
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%").replace("\n", "\\n") + '"'


def _freedesktop(program: Path | None) -> Path:
    data = user_data_path()
    entry, mime = data / "applications/afvcards.desktop", data / "mime/packages/afvcards.xml"
    picture = data / "icons/hicolor/256x256/apps/afvcards.png"
    for path in (entry, mime, picture):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
    if program:
        fields = {
            "Type": "Application",
            "Name": "afvcards",
            "Comment": "AFV cards for Advanced Squad Leader, and the Conflict of Heroes command sheet",
            "Exec": f"{_exec_quoted(program)} %f",
            "Icon": "afvcards",
            "Terminal": "false",
            "Categories": "Game;BoardGame;",
            "MimeType": f"{_MIME};",
            "StartupWMClass": "afvcards",
        }
        entry.write_text("\n".join(["[Desktop Entry]", *map("=".join, fields.items()), ""]), encoding="utf-8")
        mime.write_text(_MIME_INFO, encoding="utf-8")
        icon().save(picture)
    for tool, folder in (("update-mime-database", mime.parents[1]), ("update-desktop-database", entry.parent)):
        if shutil.which(tool):  # A desktop that lacks them has no cache to bring up to date.
            subprocess.run([tool, folder], check=True, capture_output=True, timeout=60)
    return entry


def _windows(program: Path | None) -> Path:
    link = Path(os.environ["APPDATA"], "Microsoft/Windows/Start Menu/Programs/afvcards.lnk")
    picture = user_data_path("afvcards", appauthor=False) / "afvcards.ico"
    classes = {
        ".afvgame": "afvcards.game",
        "afvcards.game": "afvcards game",
        r"afvcards.game\DefaultIcon": str(picture),
        r"afvcards.game\shell": "",
        r"afvcards.game\shell\open": "",
        r"afvcards.game\shell\open\command": f'"{program}" "%1"',
    }
    _register(classes, bool(program))
    for path in (link, picture):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
    if program:
        icon().save(picture)
        paths = {"AFV_LINK": str(link), "AFV_PROGRAM": str(program), "AFV_ICON": str(picture)}
        command = ["powershell", "-NoProfile", "-NonInteractive", "-Command", _SHORTCUT]
        subprocess.run(command, env=os.environ | paths, check=True, capture_output=True, timeout=60)
    return link


def _register(classes: dict[str, str], present: bool) -> None:
    if sys.platform == "win32":
        import winreg

        root = winreg.HKEY_CURRENT_USER
        for name, value in reversed(classes.items()):
            key = rf"Software\Classes\{name}"
            if present:
                winreg.SetValue(root, key, winreg.REG_SZ, value)
                continue
            try:
                winreg.DeleteKey(root, key)
            except FileNotFoundError:
                pass
            except PermissionError:  # It has a subkey, which is Windows' own or another program's.
                if winreg.QueryValue(root, key) == value:
                    winreg.SetValue(root, key, winreg.REG_SZ, "")
        ctypes.windll.shell32.SHChangeNotify(_ASSOCIATIONS_CHANGED, 0, None, None)
