"""The licences of all that the site bundles, as one text."""

import re
from importlib.metadata import distributions
from pathlib import Path

from tracker.errors import GameError
from ui.web.alone.building.packages import AT_START, ON_DEMAND, PDF_JS, PYODIDE, files_of
from ui.web.alone.building.python_files import ROOT

_LICENCE_FILE = re.compile(r"([^/]+\.dist-info/(licenses/)?)?LICEN[CS]E[^/]*")


def _own_licence() -> str:
    for installed in distributions(name="afvcards"):
        if text := installed.read_text("licenses/LICENSE"):
            return text
    raise GameError("afvcards is not installed, so its licence cannot be found. Install it with pip, and try again.")


def licences() -> bytes:
    sections = {
        "afvcards": _own_licence(),
        "Roboto Condensed": (ROOT / "print/fonts/LICENSE.txt").read_text("utf-8"),
        f"{PYODIDE.name} {PYODIDE.version}": Path(__file__).with_name("pyodide-licence.txt").read_text("utf-8"),
        "Built into Pyodide": Path(__file__).with_name("runtime-notices.txt").read_text("utf-8"),
    }
    for package in (PDF_JS, *AT_START, *ON_DEMAND):
        texts = [content.decode() for name, content in files_of(package).items() if _LICENCE_FILE.fullmatch(name)]
        sections[f"{package.name} {package.version}"] = "\n\n".join(texts)
    return "\n\n".join(f"{'=' * 80}\n{title}\n{'=' * 80}\n\n{text}" for title, text in sections.items()).encode()
