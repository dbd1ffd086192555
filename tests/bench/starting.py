"""A process that starts, paints its window, reports its peak memory and ends: the app, or the floor."""

import os
import sys


def report(window):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QWidget

    def painted():
        with open("/proc/self/status") as status:
            print(next(line.split()[1] for line in status if line.startswith("VmHWM")), flush=True)
        names = [each.accessibleName() for each in window.findChildren(QWidget) if each.isVisible()]
        os._exit(window.size().toTuple() != (1280, 800) or (sys.argv[1] == "app" and "PzKpfw IIIL F: MA" not in names))

    QTimer.singleShot(0, painted)  # Its children are painted in the same pass.


def floor():
    from pydantic import BaseModel

    class Model(BaseModel):
        name: str

    from PySide6.QtWidgets import QApplication, QWidget

    class Empty(QWidget):
        def paintEvent(self, event):
            report(self)

    app, window = QApplication([]), Empty()
    window.resize(1280, 800)
    window.show()
    app.exec()


def app():
    """The command as it is. Its last call before the event loop is the moment to start watching the window."""
    import signal

    from ui.cli.main import main

    def watch(*_):
        from ui.qt.window import Window

        paint = Window.paintEvent
        Window.paintEvent = lambda window, event: (paint(window, event), report(window))[0]

    signal.signal = watch
    main([])


if __name__ == "__main__":
    {"floor": floor, "app": app}[sys.argv[1]]()
