"""Makes the manual's screenshots anew, by touch in the real window: `python -m tests.screenshots`."""

import os
import tempfile
from contextlib import closing, contextmanager
from pathlib import Path

os.environ |= {"QT_QPA_PLATFORM": "offscreen", "WAKEPY_FAKE_SUCCESS": "yes"}

import pypdfium2
from PIL import Image

from print.options import Options
from print.sheets import game_document
from tests.stories.first_game import play_the_first_game
from tests.support.finger import Finger
from tracker.asl.new_game import demo_game
from tracker.core.state import EVERYTHING
from tracker.storage.library import Library
from ui.cli.launcher import icon
from ui.qt.launch import application
from ui.qt.window import Window

DOCS = Path(__file__).parents[1] / "docs"
_DEMO = ["Try a demo game", "Clock", "Moves first: German"]
SHOTS = {
    "table": [*_DEMO, "PzKpfw IIIL B"],
    "card": [*_DEMO, "German: PzKpfw IIIL", "PzKpfw IIIL A: Leader", "Leader: Reveal"],
    "dice": [*_DEMO, "PzKpfw IIIL A", "Bog Check", "Wire +2"],
    "shot": [*_DEMO, "StuG IIIG A", "Fire", "Target: T-34 M43 A", "Range: 7–12"],
    "coh": ["New CoH game", "Play ›", "German: Unit lost", "German: 4", "Soviet: Activate", "Soviet: AP 3"],
}


def _save(window, path):
    window.grab().save(str(path))
    with Image.open(path) as image:
        small = image.convert("RGB").quantize(128, dither=Image.Dither.NONE)
    small.save(path, optimize=True)


@contextmanager
def _new_window():
    with tempfile.TemporaryDirectory() as home, closing(Library(Path(home))) as library:
        window = Window(library)
        window.resize(1280, 800)
        window.show()
        yield window
        window.close()


def battle_sheet(path):
    """The two faces of the demo's German sheet, side by side."""
    pdf = game_document(demo_game().seen_by(EVERYTHING), Options(battle=True)).pdf().pdf
    with pypdfium2.PdfDocument(pdf) as pages:
        front, back = (pages[number].render(scale=1.4).to_pil() for number in (0, 1))
    both = Image.new("RGB", (2 * front.width, front.height))
    both.paste(front)
    both.paste(back, (front.width, 0))
    both.quantize(48, Image.Quantize.FASTOCTREE, dither=Image.Dither.NONE).save(path, optimize=True)


def main(folder=DOCS):
    battle_sheet(folder / "battle-sheet.png")
    application()
    icon().resize((128, 128), Image.Resampling.LANCZOS).save(DOCS.parent / "ui" / "qt" / "icon.png", optimize=True)
    for name, taps in SHOTS.items():
        with _new_window() as window:
            Finger(window).tap(*taps)
            _save(window, folder / f"{name}.png")
    with _new_window() as window:
        play_the_first_game(Finger(window), lambda name: _save(window, folder / f"{name}.png"))


if __name__ == "__main__":
    main()
