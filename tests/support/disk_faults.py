"""Disk faults, on a test's own library."""

import sqlite3
from contextlib import contextmanager


@contextmanager
def full_disk(library):
    """No step can be written."""
    with library.writing() as db:
        db.execute("CREATE TEMP TRIGGER full BEFORE INSERT ON main.steps BEGIN SELECT RAISE(FAIL, 'disk is full'); END")
    yield
    with library.writing() as db:
        db.execute("DROP TRIGGER full")


@contextmanager
def vanished(library):
    folder = library.path.parent
    away = folder.rename(folder.with_name("unplugged"))
    yield
    away.rename(folder)


@contextmanager
def read_only(monkeypatch):
    """Connections that are made meanwhile cannot write. Permissions would not stop a test that runs as root."""
    connect = sqlite3.connect

    def reading(path, **options):
        if str(path).endswith(".sqlite"):
            return connect(f"{path.as_uri()}?mode=ro", uri=True, **options)
        return connect(path, **options)

    with monkeypatch.context() as patch:
        patch.setattr(sqlite3, "connect", reading)
        yield


def garble(path, start=0):
    with path.open("r+b") as file:
        file.seek(start)
        file.write(b"\x5a" * (path.stat().st_size - start))
