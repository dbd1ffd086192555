"""`afvcards webapp`. Only the slow tests fetch or compile anything."""

import gzip
import json
import re
import tomllib
from hashlib import sha256
from pathlib import Path

import pytest

from tracker.errors import GameError
from ui.cli.main import main
from ui.web.alone.building import packages, python_files, site
from ui.web.alone.building.packages import AT_START, ON_DEMAND, PDF_JS, PYODIDE, Package

_ONLY_FOR_A_COMPUTER = {"aiohttp", "filelock", "ifaddr", "pillow", "pypdfium2", "PySide6-Essentials", "segno", "wakepy"}


def test_every_dependency_is_bundled_or_known_to_be_for_a_computer():
    listed = tomllib.loads((python_files.ROOT / "pyproject.toml").read_text())["project"]["dependencies"]
    needed = {re.match(r"[\w-]+", each)[0] for each in listed} - _ONLY_FOR_A_COMPUTER
    assert needed <= {package.name for package in (*AT_START, *ON_DEMAND)}


def test_the_application_is_found_by_walking_its_packages():
    found = python_files.application_files()
    assert {"ui/screens/start.py", "cards_data/vehicles/german.json", "ui/web/alone/standalone.py"} <= set(found)
    assert not [name for name in found if name.startswith(("ui/qt/", "tests/")) or name.endswith(".pyc")]


def test_it_says_what_to_install_or_to_give(monkeypatch, tmp_path, capsys):
    monkeypatch.setenv("PATH", str(tmp_path))
    assert main(["webapp", "-o", str(tmp_path / "site")]) == 1 and not (tmp_path / "site").exists()
    assert "Install Node.js 18 or later, with npm" in capsys.readouterr().err
    assert main(["webapp"]) == 2 and "-o DIR" in capsys.readouterr().err


def test_a_fetched_file_with_another_hash_is_not_used(monkeypatch, tmp_path):
    monkeypatch.setattr(packages, "cache_folder", lambda: tmp_path)
    monkeypatch.setattr(packages, "run", lambda command, purpose: Path(command[-2], "x.whl").write_bytes(b"other"))
    with pytest.raises(GameError, match="its hash differs"):
        packages.files_of(Package("x", "1", sha256(b"pinned").hexdigest()))
    assert list(tmp_path.iterdir()) == []


def test_a_site_replaces_an_earlier_one_and_nothing_else(tmp_path):
    site.write(site.sealed({"index.html": b"1", "static/old.js": b""}), folder := tmp_path / "site")
    (folder / "CNAME").write_text("mine")
    site.write(site.sealed({"index.html": b"2"}), folder)
    assert {path.name for path in folder.rglob("*.*")} == {"index.html", site.SERVICE_WORKER}
    assert (folder / "CNAME").exists()
    with pytest.raises(GameError, match="neither an empty folder nor an afvcards site"):
        site.write(site.sealed({"index.html": b"3"}), tmp_path)


@pytest.mark.slow
def test_the_site_is_small_and_has_its_icons_policy_and_licences(built):
    assert sum(len(gzip.compress(content, 6)) for content in built.values()) <= 12_500_000
    assert {icon["src"] for icon in json.loads(built["manifest.webmanifest"])["icons"]} <= set(built)
    assert site.POLICY.encode() in built["index.html"] and b"guest.js" not in built["index.html"]
    titles_and_texts = built["licences.txt"].decode().split("=" * 80 + "\n")[1:]
    texts = dict(zip(map(str.strip, titles_and_texts[::2]), titles_and_texts[1::2], strict=True))
    bundled = [f"{each.name} {each.version}" for each in (PYODIDE, PDF_JS, *AT_START, *ON_DEMAND)]
    assert [name for name in ("afvcards", "Roboto Condensed", *bundled) if len(texts[name]) < 500] == []
