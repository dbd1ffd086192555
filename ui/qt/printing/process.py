"""Makes a PDF in a child process, so that the window never waits for it."""

import json
import sys
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, QProcess, QProcessEnvironment, QTemporaryDir

from print.job import Job, child_arguments, child_python_path
from ui.app.platform import Cancel, PdfListener


def make_pdf(parent: QObject, job: Job, listener: PdfListener) -> Cancel:
    """Start the job. The listener hears of its progress, and then that it is made or has failed, unless cancelled."""
    process = PdfProcess(parent, listener)
    process.start(job)
    return process.cancel


class PdfProcess:
    """One job."""

    def __init__(self, parent: QObject, listener: PdfListener) -> None:
        self._listener = listener
        self._process = QProcess(parent)
        self._folder = QTemporaryDir()
        self._path = Path(self._folder.filePath("cards.pdf"))
        self._outcome: dict[str, Any] = {}
        self._over = False

    def start(self, job: Job) -> None:
        if not self._folder.isValid():
            self.cancel()
            self._listener.failed(f"Cannot make the PDF in the temporary folder: {self._folder.errorString()}.")
            return
        process = self._process
        environment = QProcessEnvironment.systemEnvironment()
        environment.insert("PYTHONPATH", child_python_path())
        process.setProcessEnvironment(environment)
        process.readyReadStandardOutput.connect(self._listen)
        process.finished.connect(self._finish)
        process.errorOccurred.connect(self._trouble)
        process.start(sys.executable, child_arguments(str(self._path)))
        if not self._over:
            process.write(job.model_dump_json(exclude_defaults=True).encode())
            process.closeWriteChannel()

    def cancel(self) -> None:
        """End the child and remove its folder. Once the job is over, this does nothing."""
        if self._over:
            return
        self._over = True
        self._process.blockSignals(True)
        self._process.kill()
        self._process.waitForFinished(1000)
        self._process.deleteLater()
        self._folder.remove()

    def _listen(self) -> None:
        newest = None
        while self._process.canReadLine():
            news = json.loads(bytes(self._process.readLine().data()))
            if "done" in news:
                newest = news
            else:
                self._outcome = news
        if newest:
            self._listener.progressed(newest["done"], newest["of"])

    def _trouble(self, error: QProcess.ProcessError) -> None:
        if error == QProcess.ProcessError.FailedToStart:
            self._finish()

    def _finish(self) -> None:
        self._listen()
        if self._over:
            return
        complaint = bytes(self._process.readAllStandardError().data()).decode(errors="replace").strip()
        reason = complaint.splitlines()[-1] if complaint else self._process.errorString()
        pdf = self._path.read_bytes() if "pages" in self._outcome else b""
        self.cancel()
        if pdf:
            self._listener.made(pdf, self._outcome["pages"], self._outcome["warning"])
        else:
            self._listener.failed(self._outcome.get("error", f"The PDF could not be made ({reason})."))
