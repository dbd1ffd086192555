"""Printing and pictures, by touch."""

import pypdfium2
import pytest
from PIL import Image
from PySide6.QtCore import QProcess
from PySide6.QtPrintSupport import QPrintDialog

from tests.support.table import opening
from tests.support.touch_checks import assert_fit_for_fingers
from tracker.asl.new_game import demo_game
from tracker.formats.afvgame import Record

SIZES = pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])


def shelving(game):
    return lambda library: library.add(Record(game))


@pytest.fixture
def demo(open_app):
    return open_app(game=shelving(demo_game()))


@SIZES
def test_the_preview_shows_each_page(open_app, size):
    finger = open_app(size=size, game=shelving(demo_game()))
    finger.tap("Menu", "File: Print", "Print: Cards", "Paper: A4", "Layout: Compact")
    assert_fit_for_fingers(finger)
    finger.wait_for("Page")
    first = finger.find("Preview").grab().toImage()
    finger.tap("Previous page")
    finger.screenshot(f"print-{size[0]}")
    assert finger.reads("Page") == "Page 5 of 5" and finger.find("Preview").grab().toImage() != first
    assert_fit_for_fingers(finger)


def test_a_long_job_shows_its_progress_and_can_be_cancelled(open_app, qtbot):
    finger = open_app()
    finger.tap("Browse the cards", "Print")
    qtbot.waitUntil(lambda: "of 1211" in finger.reads("Progress"), timeout=60_000)
    assert finger.find("Save PDF").action is None
    finger.tap("Cancel")
    assert "Cancelled" in finger.names() and not finger.window.findChildren(QProcess)
    finger.tap("Try again", "Back")
    assert not finger.window.findChildren(QProcess)


def test_what_cannot_be_printed_or_written_is_explained(open_app, demo, tmp_path):
    demo.tap("Menu", "File: Print")
    demo.wait_for("Page")
    (tmp_path / "taken.pdf").symlink_to(tmp_path / "no folder" / "out.pdf")
    demo.tap("Save PDF")
    demo.pick_file(tmp_path / "taken.pdf")
    assert demo.notice().startswith("Cannot write") and demo.find("Save PDF").action
    empty = open_app(game=shelving(opening()))
    empty.tap("Menu", "File: Print")
    empty.wait_for("Try again")
    assert empty.notice() == "This game has no vehicles to print yet."


def send_to(finger, target):
    """Answer the print dialog with a printer that writes to a file."""
    finger.tap("Printer")
    dialog = finger.window.findChild(QPrintDialog)
    dialog.printer().setOutputFileName(str(target))
    dialog.done(1)


def ink_width(page):
    """In millimetres."""
    left, _, right, _ = page.render(scale=2).to_pil().convert("L").point(lambda grey: 255 * (grey < 200)).getbbox()
    return (right - left) / 2 / 72 * 25.4


def test_the_printer_gets_every_page_at_true_size(demo, tmp_path, qtbot):
    demo.tap("Menu", "File: Print", "Print: Cards", "Layout: Compact", "Gunnery: None", "Paper: Letter")
    demo.wait_for("Page")
    send_to(demo, tmp_path / "nowhere" / "spool.pdf")
    assert demo.notice().startswith("Cannot print to")
    demo.settle()
    send_to(demo, tmp_path / "spool.pdf")
    qtbot.waitUntil(lambda: demo.notice() == "Sent 5 pages to the printer.", timeout=60_000)
    with pypdfium2.PdfDocument(tmp_path / "spool.pdf") as spooled:
        assert (len(spooled), spooled[0].get_size()) == (5, (612, 792))
        assert ink_width(spooled[3]) == pytest.approx(184 + 2 * 2.8, abs=0.6)


def test_a_player_s_picture_replaces_the_drawing_on_screen_and_paper(open_app, demo, tmp_path):
    Image.new("RGB", (4000, 3000), "#ff0000").save(photo := tmp_path / "photo.jpg")
    (wrong := tmp_path / "wrong.png").write_text("no picture")

    def is_red(finger):
        image = finger.find("Drawing").grab().toImage()
        return image.pixelColor(image.rect().center()).green() < 9

    demo.tap("Russian: T-70", "Drawing", "Choose a picture")
    demo.pick_file(wrong)
    assert demo.notice().startswith("wrong.png cannot be used as a picture") and not is_red(demo)
    demo.tap("Drawing", "Choose a picture")
    demo.pick_file(photo)
    photo.unlink()
    later = open_app(game=shelving(opening(russian=[(1, "T-70")])))
    later.tap("Russian: T-70")
    later.print_to(tmp_path / "out.pdf")
    assert is_red(later) and b"/Width 1200" in (tmp_path / "out.pdf").read_bytes()
    later.tap("Drawing", "Drawing")
    assert not is_red(later)
