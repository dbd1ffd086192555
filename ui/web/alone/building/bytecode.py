"""Compiling Python for the site. Without bytecode a start takes three times as long."""

import zipfile
from hashlib import sha256
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from tracker.storage.files import write_bytes
from ui.web.alone.building.packages import PYODIDE, Files, cache_folder, node_program, run

_SCRIPT = Path(__file__).with_name("compile.mjs")


def zipped(files: Files) -> bytes:
    """Not compressed. The same files always give the same bytes, so a tablet fetches only what has changed."""
    output = BytesIO()
    with zipfile.ZipFile(output, "w") as archive:
        for name in sorted(files):
            archive.writestr(zipfile.ZipInfo(name), files[name])
    return output.getvalue()


def unzipped(content: bytes) -> Files:
    with zipfile.ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if not name.endswith("/")}


def compiled(files: Files, pyodide: Files, optimize: int = 0) -> Files:
    """The files, with each .py replaced by its .pyc. Raises GameError if Node.js is missing or fails."""
    with TemporaryDirectory() as folder:
        for name, content in {**pyodide, "source.zip": zipped(files)}.items():
            Path(folder, name).write_bytes(content)
        run([node_program("node"), str(_SCRIPT), folder, str(optimize)], "compile with Node.js 18 or later")
        return unzipped(Path(folder, "compiled.zip").read_bytes())


def compiled_library(files: Files, pyodide: Files) -> Files:
    """As `compiled`, with no docstrings or assertions, and from the cache after the first time."""
    digest = sha256(zipped(files) + _SCRIPT.read_bytes() + PYODIDE.sha256.encode()).hexdigest()
    path = cache_folder() / f"compiled-{digest[:24]}.zip"
    if not path.exists():
        write_bytes(path, zipped(compiled(files, pyodide, optimize=2)))
    return unzipped(path.read_bytes())
