"""Start the app."""

import builtins
import gc
import os
import signal
import sys
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

from cards_data.base import CardError
from tracker.errors import GameError
from tracker.storage import linked_files
from tracker.storage.library import Library, home
from ui.qt import preflight

if TYPE_CHECKING:
    from PySide6.QtWidgets import QApplication


def launch(file: Path | None) -> int:
    """Open the window on `file`, or on the last game, and run until it is closed."""
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")  # Looking for them reads every installed package.
    preflight.check()
    with closing(Library(home(), recover=True)) as library:
        arrival = linked_files.GameFile(file) if file else None
        game = linked_files.resumed(library, arrival) if arrival else None
        if arrival and not game:
            arrival.check()
        app = application()
        from ui.qt import errors
        from ui.qt.window import Window

        window = Window(library, game, None if game else file, hurry=True)
        errors.catch_all(library.path.parent / "errors.log", window.warn)
        window.show()
        gc.freeze()  # Objects made at start-up live until exit, so the garbage collector can skip them.
        gc.enable()
        signal.signal(signal.SIGINT, signal.SIG_DFL)  # Every step is on disk, so Ctrl+C may simply end it.
        return app.exec()


def from_the_desktop() -> int:
    """What the launcher runs. There is no terminal, so a file that cannot be opened is explained in a box."""
    gc.disable()
    try:
        return launch(Path(sys.argv[1]) if sys.argv[1:] else None)
    except (CardError, GameError) as error:
        preflight.check()
        application()
        from PySide6.QtCore import Qt
        from PySide6.QtWidgets import QMessageBox

        box = QMessageBox(QMessageBox.Icon.Warning, "afvcards", str(error))
        box.setTextFormat(Qt.TextFormat.PlainText)
        box.exec()
        return 1


def application() -> "QApplication":
    """The QApplication. Where Qt would abort in making it, say why in a sentence and exit."""
    from PySide6.QtCore import QtMsgType, qInstallMessageHandler
    from PySide6.QtWidgets import QApplication

    # PySide reads the source of every module that is imported after it, for a `__feature__` that is not used here.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)

    if isinstance(running := QApplication.instance(), QApplication):
        return running
    messages: list[str] = []

    def listen(kind: QtMsgType, context: object, message: str) -> None:
        messages.append(message)
        if kind == QtMsgType.QtFatalMsg:
            print(preflight.explain_abort(messages), file=sys.stderr, flush=True)
            os._exit(1)

    qInstallMessageHandler(listen)
    app = QApplication(["afvcards"])
    qInstallMessageHandler(None)
    app.setDesktopFileName("afvcards")
    return app
