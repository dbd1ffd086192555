"""Makes a PDF in a child process, so that the window never waits for it."""

import json
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTemporaryDir, Signal

from print.job import Job, child_arguments, child_python_path


class Maker(QObject):
    progressed = Signal(int, int)
    made = Signal(bytes, str)
    """The PDF, and a warning or nothing."""
    failed = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._process: QProcess | None = None
        self._folder: QTemporaryDir | None = None
        self._outcome: dict[str, Any] = {}

    @property
    def busy(self) -> bool:
        return self._process is not None

    def start(self, job: Job) -> None:
        """Begin a job, in place of any that is running."""
        self.cancel()
        self._folder, self._outcome = QTemporaryDir(), {}
        if not self._folder.isValid():
            self.failed.emit(f"Cannot make the PDF in the temporary folder: {self._folder.errorString()}.")
            return
        self._process = process = QProcess(self)
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONPATH", child_python_path())
        process.setProcessEnvironment(environment)
        process.readyReadStandardOutput.connect(self._listen)
        process.finished.connect(self._finish)
        process.errorOccurred.connect(self._trouble)
        process.start(sys.executable, child_arguments(self._folder.filePath("cards.pdf")))
        if self._process:
            process.write(job.model_dump_json(exclude_defaults=True).encode())
            process.closeWriteChannel()

    def cancel(self) -> None:
        process, self._process = self._process, None
        if process:
            process.blockSignals(True)
            process.kill()
            process.waitForFinished(1000)
            process.deleteLater()
        if self._folder:
            self._folder.remove()
            self._folder = None

    def _listen(self) -> None:
        newest = None
        while self._process and self._process.canReadLine():
            news = json.loads(bytes(self._process.readLine().data()))
            if "done" in news:
                newest = news
            else:
                self._outcome = news
        if newest:
            self.progressed.emit(newest["done"], newest["of"])

    def _trouble(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._finish()

    def _finish(self) -> None:
        if not (self._process and self._folder):
            return
        self._listen()
        outcome, path = self._outcome, Path(self._folder.filePath("cards.pdf"))
        complaint = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip()
        reason = complaint.splitlines()[-1] if complaint else self._process.errorString()
        pdf = path.read_bytes() if "pages" in outcome else b""
        self.cancel()
        if pdf:
            self.made.emit(pdf, outcome["warning"])
        else:
            self.failed.emit(outcome.get("error", f"The PDF could not be made ({reason})."))
