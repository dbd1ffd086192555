"""What the site bundles: pinned, fetched through pip and npm, checked by hash, and cached outside the project."""

import shutil
import subprocess
import sys
import tarfile
import zipfile
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory

import platformdirs

from cards_data.frozen import frozen
from tracker.errors import GameError

Files = dict[str, bytes]
"""Contents by path."""

_PYTHON, _WASM = "3.14", "pyemscripten_2026_0_wasm32"


@frozen
class Package:
    name: str
    version: str
    sha256: str
    platform: str = "any"
    """That of its wheel, or "npm"."""


# Pyodide, its Python's version and pydantic-core's platform go together.
PYODIDE = Package("pyodide", "314.0.8", "9a52704e0ae5b07aaacb8e4fed9f1658e8024694a078695ea45ac79dee4cefcb", "npm")
PDF_JS = Package("pdfjs-dist", "4.10.38", "1011b38553532d7078c59f26b15a471f8dae00f101b60e2add9b8511737a1ce0", "npm")
AT_START = (
    Package("pydantic", "2.14.4", "653a2ad9f6d8858529c77c72717d0ea991d6c6837fe683246b2f4b2bbfc3fadc"),
    Package("pydantic-core", "2.50.5", "b2910ec0fa5aeb9bef70156f2b79f4783978fdcfaa7b2f1b5d1814458d2e79a1", _WASM),
    Package("annotated-types", "0.8.0", "f072f4d804ea359e4eaf198b1af7a8b0943881a87f31bb764f8bf219bb9419e0"),
    Package("typing-extensions", "4.16.0", "481caa481374e813c1b176ada14e97f1f67a4539ce9cfeb3f350d78d6370c2e8"),
    Package("typing-inspection", "0.4.5", "bc210535442b39e1bf2805e0c7a17dfd6a4ace760c84c7f7d16245d23a6b1c39"),
    Package("platformdirs", "4.16.0", "b1e850499b77dd0c1d949a34c72f54efa964c59e66eb94bcc9ea05ceeb33dc18"),
)
ON_DEMAND = (
    Package("reportlab", "5.2.0", "f4a845887546f3df3fe67b5efc48742daa3bf5540a756921e1e3253f0cd70629"),
    Package("charset-normalizer", "3.5.3", "96e268b0cbda016ac519513294fcd17032264085b600abaac58b93049477e132"),
    Package("openpyxl", "3.1.5", "5282c12b107bffeef825f4617dc029afaf41d0ea60823bbb665ef3079dc79de2"),
    Package("et-xmlfile", "2.0.0", "7a91720bc756843502c3b7504c77b8fe44217c85c537d85037f0f536151b2caa"),
)
"""Imported only to print or to read a list."""


def cache_folder() -> Path:
    """Where fetched and compiled packages are kept from one build to the next."""
    folder = platformdirs.user_cache_path("afvcards", appauthor=False) / "webapp"
    folder.mkdir(parents=True, exist_ok=True)
    return folder


def node_program(name: str) -> str:
    """The path of `node` or `npm`. Raises GameError, saying what to install, if there is none."""
    if not (path := shutil.which(name)):
        raise GameError(f"Building the web app needs {name}. Install Node.js 18 or later, with npm, and try again.")
    return path


def run(command: list[str], purpose: str) -> None:
    """Raises GameError with the program's last words if it fails. `purpose` follows "Cannot"."""
    done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last_words = " ".join((done.stderr or done.stdout).strip().splitlines()[-3:])
        raise GameError(f"Cannot {purpose}: {last_words[-500:]}")


def files_of(package: Package) -> Files:
    """What it holds. Raises GameError if it cannot be fetched, or is not the pinned file."""
    path = cache_folder() / f"{package.name}-{package.version}-{package.sha256[:12]}"
    if not (path.exists() and _is_pinned(path, package)):
        _fetch(package, path)
    if package.platform == "npm":
        with tarfile.open(path) as tar:
            members = ((member.name, tar.extractfile(member)) for member in tar)
            return {name.removeprefix("package/"): file.read() for name, file in members if file}
    with zipfile.ZipFile(path) as wheel:
        return {name: wheel.read(name) for name in wheel.namelist() if not name.endswith("/")}


def _is_pinned(path: Path, package: Package) -> bool:
    return sha256(path.read_bytes()).hexdigest() == package.sha256


def _fetch(package: Package, target: Path) -> None:
    with TemporaryDirectory(dir=target.parent) as folder:
        run(_fetching_command(package, folder), f"fetch {package.name} {package.version}")
        (fetched,) = Path(folder).iterdir()
        if not _is_pinned(fetched, package):
            raise GameError(f"{fetched.name} is not the file that afvcards pins: its hash differs. It was not used.")
        fetched.replace(target)


def _fetching_command(package: Package, folder: str) -> list[str]:
    if package.platform == "npm":
        wanted = f"{package.name}@{package.version}"
        return [node_program("npm"), "pack", wanted, "--ignore-scripts", "--pack-destination", folder]
    if not find_spec("pip"):
        raise GameError(f"Building the web app needs pip. Install it with: {sys.executable} -m ensurepip")
    choice = ["--no-deps", "--only-binary", ":all:", "--python-version", _PYTHON, "--platform", package.platform]
    return [sys.executable, "-m", "pip", "download", *choice, "--dest", folder, f"{package.name}=={package.version}"]
