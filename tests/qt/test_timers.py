"""The window's timers, which save, back up and hide secrets."""

import sys

from PySide6.QtCore import QObject

from ui.qt.timers import Timers


def test_a_job_is_done_once_unless_it_is_cancelled(qapp, qtbot):
    parent, done = QObject(), []
    timers = Timers(parent)
    cancel = timers.call_later(0, lambda: done.append("cancelled"))
    cancel()
    timers.call_later(0, lambda: done.append("first"))
    cancel()  # The new timer may have been given the old one's number.
    timers.call_later(0.03, lambda: done.append("last"))
    qtbot.waitUntil(lambda: "last" in done)
    assert done == ["first", "last"]


def test_a_job_with_a_fault_is_reported_once_and_stops_no_other(qapp, qtbot, monkeypatch):
    parent, seen = QObject(), []
    timers = Timers(parent)
    monkeypatch.setattr(sys, "excepthook", lambda kind, *_: seen.append(kind))
    timers.call_later(0, lambda: 1 / 0)
    timers.call_later(0.03, lambda: seen.append("last"))
    qtbot.waitUntil(lambda: "last" in seen)
    assert seen == [ZeroDivisionError, "last"]
