"""What is kept between taps to paint quickly looks the same as what is drawn anew."""

import pytest
from PIL import Image, ImageChops
from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from print.style import INK
from tests.support.finger import Finger
from tracker.asl.new_game import demo_game
from tracker.formats.afvgame import Record
from ui.nodes.actions import Dismiss
from ui.qt.theme import THEME
from ui.qt.widgets.face import Face
from ui.qt.widgets.ground import Ground
from ui.qt.widgets.text import Line, font
from ui.qt.window import Window


def pixels(image):
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    return Image.frombytes("RGBA", image.size().toTuple(), bytes(image.constBits())).convert("RGB")


def difference(one, other):
    """The most by which a color of a pixel differs, out of 255."""
    return max(most for _, most in ImageChops.difference(one, other).getextrema())


def painted(paint, ratio=1.0):
    image = QImage(round(160 * ratio), round(60 * ratio), QImage.Format.Format_RGB32)
    image.setDevicePixelRatio(ratio)
    image.fill(QColor("#eef0f2"))
    with QPainter(image) as painter:
        paint(painter)
    return pixels(image)


def on_screen(finger):
    """As the taps have left it. `grab` would paint it all again."""
    finger.window.perform(Dismiss())
    finger.settle()
    return pixels(finger.window.screen().grabWindow(finger.window.winId()).toImage())


@pytest.mark.parametrize("ratio", [2.0, 2.5, 3.0])
@pytest.mark.parametrize("dashed", [False, True])
def test_a_shared_box_looks_like_one_that_is_drawn(qapp, ratio, dashed):
    ground = Ground(160, 60, 8, QColor("#ffd98a").rgba(), QColor(INK).rgba(), 2, dashed)
    assert difference(painted(lambda painter: ground.paint(painter, ratio), ratio), painted(ground.draw, ratio)) <= 2


@pytest.mark.parametrize("text", ["Bogged", "<b>A</b> &amp; B", "Rain\tand mud", "Rain\nand mud"])
@pytest.mark.parametrize("turned", [False, True])
def test_a_line_is_painted_as_plain_text_in_the_middle_of_its_box(qapp, monkeypatch, text, turned):
    monkeypatch.setattr(THEME, "dark", False)
    monkeypatch.setattr(THEME, "text", 1.0)
    box, face = QRect(0, 0, 160, 60), Face((Line(text, 15),), turned=turned)

    def plainly(painter):
        if turned:
            painter.translate(160, 60)
            painter.rotate(180)
        painter.setFont(font(15))
        painter.setPen(QColor(INK))
        painter.drawText(box, Qt.AlignmentFlag.AlignCenter, text)

    quarter_of_a_pixel = 64
    assert difference(painted(lambda painter: face.paint(painter, box)), painted(plainly)) <= quarter_of_a_pixel


def test_a_card_that_was_played_on_looks_as_it_does_when_it_is_opened_again(open_app):
    finger = open_app(game=lambda library: library.add(Record(demo_game())))
    finger.tap("German: PzKpfw IIIL")
    untouched = on_screen(finger)
    finger.tap("PzKpfw IIIL A: Mobility", "Mobility: Mired", "PzKpfw IIIL C: MA", "MA: Malfunctioned")
    finger.tap("Clock", "Moves first: German", "Next phase", "Undo")
    played = on_screen(finger)
    finger.window.close()
    assert difference(played, untouched) > 100
    assert difference(played, on_screen(open_app())) <= 2


def test_the_drawing_and_the_strip_follow_the_first_frame(open_app, library, qtbot):
    finger = open_app(game=lambda library: library.add(Record(demo_game())))
    finger.tap("German: PzKpfw IIIL")
    whole = on_screen(finger)
    finger.window.close()
    window = Window(library, hurry=True)
    qtbot.addWidget(window)
    assert not window.shown.panes[0].children[0].head.picture.art
    window.resize(1280, 800)
    window.show()
    finger = Finger(window)
    finger.wait_for("Log")
    assert difference(whole, on_screen(finger)) <= 2
