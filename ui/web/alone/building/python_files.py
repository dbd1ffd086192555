"""The site's Python: Pyodide, the libraries and the application, and where the worker is to put each file."""

import gzip
import json
from collections.abc import Iterable
from fnmatch import fnmatch
from pathlib import Path

from ui.web.alone.building.bytecode import compiled, compiled_library, unzipped, zipped
from ui.web.alone.building.packages import AT_START, ON_DEMAND, PYODIDE, Files, Package, files_of

ROOT = Path(__file__).parents[4]
"""The folder that holds the application's packages, in a checkout or installed."""
_PACKAGES = ("cards_data", "tracker", "print", "ui")
_NOT_FOR_A_BROWSER = (
    *("*/__pycache__/*", "*/.*", "ui/qt/*", "ui/cli/*", "ui/web/server/*", "ui/web/static/*"),
    *("ui/web/alone/page/*", "ui/web/alone/building/*"),
)
_UNUSED_OF_LIBRARIES = (
    *("*.dist-info/*", "*.pyi", "pydantic/v1/*", "pydantic/mypy.py"),
    *("reportlab/fonts/*", "reportlab/graphics/*", "reportlab/platypus/*"),
)
_UNUSED_OF_PYTHON = (
    *("_pyrepl/*", "multiprocessing/*", "unittest/*", "wsgiref/*", "xmlrpc/*", "_pydatetime.py", "_pyio.py"),
    *("doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "optparse.py", "pdb.py", "pickletools.py", "poplib.py"),
    *("pydoc.py", "smtplib.py", "http/server.py", "http/cookiejar.py", "logging/config.py", "logging/handlers.py"),
)
_UNZIPPED = ("print/", "pydantic_core/")
"""reportlab opens the fonts as real files, and Python cannot load an extension from a zip."""
_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")


def _without(files: Files, patterns: Iterable[str]) -> Files:
    return {name: content for name, content in files.items() if not any(fnmatch(name, each) for each in patterns)}


def application_files() -> Files:
    """All that the packages hold, but for what only a window, a server or the builder uses."""
    paths = (path for package in _PACKAGES for path in (ROOT / package).rglob("*") if path.is_file())
    return _without({path.relative_to(ROOT).as_posix(): path.read_bytes() for path in paths}, _NOT_FOR_A_BROWSER)


def _libraries(packages: Iterable[Package], pyodide: Files) -> Files:
    files = {name: content for package in packages for name, content in files_of(package).items()}
    return compiled_library(_without(files, _UNUSED_OF_LIBRARIES), pyodide)


def _pack(files: Files) -> bytes:
    """A zip that is compressed as a whole. That is a quarter smaller, and the browser unpacks it faster than Python."""
    return gzip.compress(zipped(files), mtime=0)


def python_files(page: Files) -> Files:
    """The site's folders pyodide/ and python/. What `page` has already, such as the fonts, is not added again."""
    pyodide = files_of(PYODIDE)
    site = {f"pyodide/{name}": pyodide[name] for name in _RUNTIME}
    standard = _without(unzipped(pyodide["python_stdlib.zip"]), _UNUSED_OF_PYTHON)
    site["python/standard.pack"] = _pack(compiled_library(standard, pyodide))
    about = json.loads(pyodide["pyodide-lock.json"])["info"]
    site["pyodide/pyodide-lock.json"] = json.dumps({"info": about, "packages": {}}).encode()
    zips = {
        "afvcards": compiled(application_files(), pyodide),
        "at-start": _libraries(AT_START, pyodide),
        "on-demand": _libraries(ON_DEMAND, pyodide),
    }
    in_the_page = {content: address for address, content in page.items()}
    addresses = {}
    for name, files in zips.items():
        for path in [path for path in files if path.startswith(_UNZIPPED)]:
            content = files.pop(path)
            # Hosts compress what they take for WebAssembly, and some hide a name that begins with "_".
            address = in_the_page.get(content) or f"python/{path.replace('/', '-').replace('.so', '.wasm')}"
            site[address], addresses[f"/python/{path}"] = content, address
        site[f"python/{name}.pack"], addresses[f"/{name}.zip"] = _pack(files), f"python/{name}.pack"
    layout = {"path": ["/python", *(f"/{name}.zip" for name in zips)], "files": dict(sorted(addresses.items()))}
    return {**site, "python/layout.json": json.dumps(layout, indent=1).encode()}
