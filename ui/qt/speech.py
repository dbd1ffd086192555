"""What a screen reader is told."""

from functools import cache

from PySide6.QtCore import QObject
from PySide6.QtGui import QAccessible, QAccessibleActionInterface, QAccessibleInterface
from PySide6.QtWidgets import QAccessibleWidget, QApplication

from ui.qt.widgets.tap import TapWidget


class _Spoken(QAccessibleWidget):
    """A target is a button that can be pressed, and anything else is text."""

    def __init__(self, tap: TapWidget) -> None:
        super().__init__(tap)
        self._tap = tap

    def role(self) -> QAccessible.Role:
        return QAccessible.Role.Button if self._tap.action else QAccessible.Role.StaticText

    def actionNames(self) -> list[str]:
        return [QAccessibleActionInterface.pressAction()] if self._tap.action else []

    def doAction(self, actionName: str) -> None:
        self._tap.activate()


def _interface(name: str, subject: QObject) -> QAccessibleInterface | None:
    return _Spoken(subject) if isinstance(subject, TapWidget) else None


@cache
def speak() -> None:
    """A reader that was quick enough to meet a target as a plain widget meets it anew."""
    QAccessible.installFactory(_interface)
    if not QAccessible.isActive():
        return
    for tap in (each for each in QApplication.allWidgets() if isinstance(each, TapWidget)):
        known = QAccessible.queryAccessibleInterface(tap)
        if known and not isinstance(known, _Spoken):
            QAccessible.deleteAccessibleInterface(QAccessible.uniqueId(known))
