"""A process that starts, paints its window, reports its peak memory and ends: the app, or the floor."""

import os
import sys


def report(window):
    from PySide6.QtCore import QTimer

    def painted():
        with open("/proc/self/status") as status:
            print(next(line.split()[1] for line in status if line.startswith("VmHWM")), flush=True)
        names = [each.accessibleName() for each in window.findChildren(window.__class__.__mro__[1])]
        os._exit(sys.argv[1] == "app" and "PzKpfw IIIL F: MA" not in names)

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
    from ui.cli.main import main
    from ui.qt import launch

    def application(make=launch.application):
        made = make()
        from ui.qt.window import Window

        paint, show = Window.paintEvent, Window.show
        Window.paintEvent = lambda window, event: (paint(window, event), report(window))[0]
        Window.show = lambda window: (window.resize(1280, 800), show(window))[1]
        return made

    launch.application = application
    main([])


if __name__ == "__main__":
    {"floor": floor, "app": app}[sys.argv[1]]()
