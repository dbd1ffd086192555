"""The static site: what it holds, and writing it to a folder."""

import json
from hashlib import sha256
from pathlib import Path, PurePosixPath

from tracker.errors import GameError, os_reason
from ui.web import page_files
from ui.web.alone.building.icons import icon
from ui.web.alone.building.licences import licences
from ui.web.alone.building.packages import PDF_JS, Files, files_of, node_program
from ui.web.alone.building.python_files import python_files

SERVICE_WORKER = "service-worker.js"
POLICY = (
    "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self' data: blob:; "
    "font-src 'self'; connect-src 'self' blob:; worker-src 'self'; manifest-src 'self'; "
    "base-uri 'none'; form-action 'none'"
)
TYPES = {
    **page_files.TYPES,
    ".html": "text/html; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".mjs": "text/javascript",
    ".json": "application/json",
    ".webmanifest": "application/manifest+json",
    ".wasm": "application/wasm",
    ".png": "image/png",
}
_PAGE = Path(__file__).parents[1] / "page"
_RELEASE = "const RELEASE = "
_HEAD = """<link rel="stylesheet" href="static/alone.css" />
    <link rel="manifest" href="manifest.webmanifest" />
    <link rel="apple-touch-icon" href="icon-180.png" />
    <link rel="license" href="licences.txt" />
    <meta name="apple-mobile-web-app-title" content="afvcards" />
    <script defer src="static/check.js"></script>"""
_STARTING = """<div id="starting" role="status">
      <img src="icon-192.png" alt="" width="96" height="96" />
      <p id="starting-words">Starting…</p>
      <progress value="0"></progress>
    </div>"""
_MANIFEST = {
    "name": "afvcards",
    "short_name": "afvcards",
    "description": "AFV cards for Advanced Squad Leader, and the Conflict of Heroes command sheet",
    "start_url": "./",
    "scope": "./",
    "display": "standalone",
    "background_color": "#1d2127",
    "theme_color": "#1d2127",
    "icons": [
        {"src": f"icon-{side}.png", "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side, purpose in ((192, "any"), (512, "any"), (512, "maskable"))
    ],
}


def type_of(path: str) -> str:
    """The media type that a file of the site is served with."""
    return TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")


def _index() -> bytes:
    """The joined page's, with another script."""
    html = (page_files.STATIC / "index.html").read_text("utf-8")
    policy = f'<meta http-equiv="Content-Security-Policy" content="{POLICY}" />'
    launch = '<script type="module" async src="static/launch.js"></script>'  # It waits for no style sheet.
    html = html.replace("<title>", f"{policy}\n    {launch}\n    <title>")
    html = html.replace('<script type="module" src="static/guest.js"></script>', _HEAD)
    return html.replace("<noscript>", f"{_STARTING}\n    <noscript>").encode()


def _page() -> Files:
    shared = (path for path in page_files.FILES.values() if path.suffix != ".css")
    own = (path for path in _PAGE.iterdir() if path.name != SERVICE_WORKER)
    pdf_js = files_of(PDF_JS)
    return {
        "index.html": _index(),
        "manifest.webmanifest": json.dumps(_MANIFEST, indent=1).encode(),
        "licences.txt": licences(),
        f"static/{page_files.STYLESHEET}": page_files.stylesheet(),
        **{f"static/{path.name}": path.read_bytes() for path in (*shared, *own)},
        **{f"icon-{side}.png": icon(side) for side in (180, 192, 512)},
        **{f"pdfjs/{name}": pdf_js[f"legacy/build/{name}"] for name in ("pdf.min.mjs", "pdf.worker.min.mjs")},
    }


def sealed(files: Files) -> Files:
    """The files as one release: with a service worker that knows the hash of each."""
    listed = {
        path: {"sha256": sha256(content).hexdigest(), "size": len(content), "type": type_of(path)}
        for path, content in sorted(files.items())
        if path != SERVICE_WORKER
    }
    script = (_PAGE / SERVICE_WORKER).read_text("utf-8")
    name = sha256(f"{listed}{script}".encode()).hexdigest()[:16]
    release = json.dumps({"name": name, "policy": POLICY, "files": listed})
    return {**files, SERVICE_WORKER: f"{_RELEASE}{release};\n\n{script}".encode()}


def build() -> Files:
    """Every file of the site. Raises GameError, saying what to install, if a tool is missing or a fetch fails."""
    node_program("node")
    try:
        page = _page()
        return sealed(page | python_files(page))
    except OSError as error:
        raise GameError(f"Cannot build the web app: {os_reason(error)} ({error.filename}).") from None


def earlier_files(folder: Path) -> set[str]:
    """Those of a site that is in the folder already. Raises GameError if it holds anything but that or dot files."""
    try:
        first_line = (folder / SERVICE_WORKER).read_text("utf-8").partition("\n")[0]
        return set(json.loads(first_line.removeprefix(_RELEASE).removesuffix(";"))["files"])
    except (OSError, ValueError, KeyError, TypeError):
        if folder.is_file() or any(not path.name.startswith(".") for path in folder.glob("*")):
            raise GameError(f"{folder} is neither an empty folder nor an afvcards site. Choose another.") from None
        return set()


def write(files: Files, folder: Path) -> None:
    """Put the site in a folder, in place of an earlier one. Other files stay. Raises GameError."""
    earlier = earlier_files(folder)
    try:
        for path in sorted(
            files, key=lambda path: path == SERVICE_WORKER
        ):  # It announces the release, so it is written last.
            (folder / path).parent.mkdir(parents=True, exist_ok=True)
            (folder / path).write_bytes(files[path])
        for found in list(folder.rglob("*")):
            if found.relative_to(folder).as_posix() in earlier - set(files):
                found.unlink()
    except OSError as error:
        raise GameError(f"Cannot write the site to {folder}: {os_reason(error)}.") from None
