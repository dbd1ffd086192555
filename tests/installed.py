"""Uses an installed afvcards away from the checkout: `python installed.py CHECKOUT`, in an empty folder."""

import os
import subprocess
import sys
from pathlib import Path

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "AFVCARDS_HOME": "home", "XDG_DATA_HOME": os.path.abspath("data")}

import tracker
from ui.cli.main import main
from ui.qt.launch import application

checkout, installed = Path(sys.argv[1]), Path(tracker.__file__).parents[1]
assert not installed.is_relative_to(checkout), "this is the checkout, and no installed copy"

tracked = subprocess.check_output(["git", "ls-files", "cards_data", "tracker", "print", "ui"], cwd=checkout, text=True)
missing = [name for name in tracked.splitlines() if not (installed / name).is_file()]
assert not missing, f"the installed package lacks {missing}"

command = Path(sys.executable).with_name("afvcards")
for line in (
    ["new", "game.afvgame", "--date", "1944-04", "--add", "2 PzKpfw IVH", "--add", "T-34/85"],
    ["print", "game.afvgame", "-o", "game.pdf"],
    ["launcher"],
    ["webapp", "-o", "site"],
):
    subprocess.run([command, *line], check=True)
assert (
    Path("site/python/afvcards.pack").is_file() and b"afvcards contributors" in Path("site/licences.txt").read_bytes()
)
assert str(command.with_name("afvcards-app")) in Path("data/applications/afvcards.desktop").read_text()


def look():
    from ui.qt.widgets.tap import TapWidget
    from ui.qt.widgets.text import font

    (window,) = [each for each in app.topLevelWidgets() if each.isVisible()]
    shown = {tap.accessibleName() for tap in window.findChildren(TapWidget) if tap.isVisible()}
    app.exit(not ("PzKpfw IVH B" in shown and QFontInfo(font(16)).family() == "Roboto Condensed"))


app = application()
from PySide6.QtCore import QTimer  # noqa: E402
from PySide6.QtGui import QFontInfo  # noqa: E402

QTimer.singleShot(0, look)
assert main(["game.afvgame"]) == 0, "the window did not show the game in its own typeface"
print("The installed afvcards works.")
