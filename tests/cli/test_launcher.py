"""The desktop launcher. Windows is stood in for, and has not been tried."""

import configparser
import os
import subprocess
import sys
import types

import pytest
from PIL import Image

from ui.cli import launcher
from ui.cli.main import main


@pytest.fixture
def program(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    (folder := tmp_path / "100% my $tools").mkdir()
    (path := folder / "afvcards-app").touch(0o755)
    monkeypatch.setattr(sys, "argv", [str(folder / "afvcards")])
    return path


@pytest.mark.skipif(sys.platform != "linux", reason="a desktop entry is for Linux")
def test_a_desktop_entry_with_an_icon_and_the_file_type_comes_and_goes(program, tmp_path, capsys):
    assert main(["launcher"]) == 0
    entry = configparser.ConfigParser(interpolation=None)
    entry.read(tmp_path / "data/applications/afvcards.desktop")
    assert entry["Desktop Entry"]["Exec"] == f'"{tmp_path}/100%% my \\\\$tools/afvcards-app" %f'
    assert entry["Desktop Entry"]["MimeType"][:-1] in (tmp_path / "data/mime/packages/afvcards.xml").read_text()
    with Image.open(tmp_path / "data/icons/hicolor/256x256/apps/afvcards.png") as icon:
        assert icon.size == (256, 256) and len(icon.getcolors(10**6)) > 20
    assert main(["launcher", "--remove"]) == 0
    assert not [*(tmp_path / "data").rglob("afvcards.*")]


def test_on_windows_it_asks_for_a_shortcut_and_registers_the_file_type(program, tmp_path, monkeypatch):
    registry, asked, told = {}, [], []

    def delete(_, key):
        if any(other.startswith(f"{key}\\") for other in registry):
            raise PermissionError(13, "Access is denied")
        del registry[key]

    winreg = types.SimpleNamespace(HKEY_CURRENT_USER=1, REG_SZ=1, DeleteKey=delete, QueryValue=lambda _, k: registry[k])
    shell = types.SimpleNamespace(SHChangeNotify=lambda *event: told.append(event[0]))
    monkeypatch.setattr(launcher.ctypes, "windll", types.SimpleNamespace(shell32=shell), raising=False)
    winreg.SetValue = lambda _, key, kind, value: registry.update({key: value})
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    monkeypatch.setattr(launcher, "sys", types.SimpleNamespace(platform="win32", argv=sys.argv))
    monkeypatch.setenv("APPDATA", str(tmp_path))
    monkeypatch.setattr(subprocess, "run", lambda command, env, **_: asked.append(env))
    launcher.set_launcher(True)
    assert registry[r"Software\Classes\afvcards.game\shell\open\command"] == f'"{program}" "%1"'
    assert asked[0]["AFV_PROGRAM"] == str(program) and os.path.isfile(asked[0]["AFV_ICON"])
    launcher.set_launcher(False)
    assert not registry and told == [0x08000000] * 2
    launcher.set_launcher(True)
    registry[theirs := r"Software\Classes\.afvgame\OpenWithProgids"] = "an editor"
    launcher.set_launcher(False)
    assert registry == {r"Software\Classes\.afvgame": "", theirs: "an editor"}


def test_a_folder_that_cannot_be_written_is_named(program, tmp_path, capsys):
    (tmp_path / "data").write_text("a file, where a folder should be")
    assert main(["launcher"]) == 1
    assert "could not be added" in capsys.readouterr().err
