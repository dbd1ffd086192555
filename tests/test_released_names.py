"""A program that was written against the release keeps working.

fixtures/released-names.txt has every public name that the release defined in `cards_data`, `tracker` and `print`;
support/public_names.py made it. When a name fails here, give it a line in tracker/moved.py. Only views that are
replaced may vanish: whoever replaces one strikes its lines from the list. Nothing else is ever struck.
"""

import inspect
import json
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pypdfium2
import pytest

from tests.support.public_names import signature_of
from tracker import GameError, moved

ROOT = Path(__file__).parents[1]
FIXTURES = ROOT / "tests" / "fixtures"


def released_names():
    modules = {}
    for line in (FIXTURES / "released-names.txt").read_text(encoding="utf-8").splitlines():
        if not line.startswith(" "):
            names = modules[line] = []
        else:
            names.append(line.strip())
    return modules


RELEASED = released_names()


def has_field(cls, name):
    """Whether its instances get this attribute: it is declared, or a constructor sets it."""
    return any(
        name in vars(base).get("__annotations__", ())
        or (inspect.isfunction(base.__init__) and name in base.__init__.__code__.co_names)
        for base in cls.__mro__
    )


def check_arguments(thing, listed):
    """Raises TypeError unless every call that the release took still fits, by position and by name."""
    signature = signature_of(thing)
    words = listed.replace(",", " ").split()
    names = [word.removesuffix("=") for word in words if word != "*"]
    positional = names[: words.index("*")] if "*" in words else names
    signature.bind(**dict.fromkeys(names))
    signature.bind(**{word: None for word in words if word != "*" and not word.endswith("=")})
    bound = signature.bind(*positional, **dict.fromkeys(names[len(positional) :])).arguments
    for name in positional:
        # A renamed argument keeps its old name as a keyword, and its place goes to the new name.
        is_alias = name in signature.parameters and signature.parameters[name].kind == inspect.Parameter.KEYWORD_ONLY
        if bound.get(name) != name and not is_alias:
            raise TypeError(f"{name} has changed its place")


def fault(module, line):
    """Why a line of the list is no longer true, or None."""
    name, bracket, arguments = line.removesuffix(")").partition("(")
    outer, _, member = name.partition(".")
    try:
        thing = getattr(module, outer)
        if member and not bracket and has_field(thing, member):
            return None
        if member:
            thing = getattr(thing, member)
        if bracket:
            check_arguments(thing, arguments)
    except (AttributeError, TypeError) as error:
        return f"{line}: {error}"
    return None


def python(*arguments, folder):
    environment = {**os.environ, "PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    done = subprocess.run([sys.executable, *arguments], cwd=folder, env=environment, capture_output=True)
    assert (done.returncode, done.stderr.decode()) == (0, "")
    return done.stdout.decode()


@pytest.mark.parametrize("path", RELEASED)
def test_every_released_name_is_at_its_released_path(path):
    module = import_module(path)
    assert [found for line in RELEASED[path] if (found := fault(module, line))] == []


@pytest.mark.parametrize(
    "line",
    ["gone", "Session.gone", "Session()", "Session(shop)", "Session.do(self, actor, command)", "Memory(game=, steps=)"],
)
def test_a_lost_name_or_a_changed_argument_would_be_noticed(line):
    assert fault(import_module("tracker.session"), line)


def test_a_released_path_gives_the_very_module_and_hides_no_other():
    for old, new in moved.MODULES.items():
        assert import_module(old) is import_module(new)
        place = ROOT.joinpath(*old.split("."))
        assert not place.with_suffix(".py").exists() and not (place / "__init__.py").exists()


def test_a_star_import_brings_the_released_names():
    names = {}
    exec("from tracker.library import *", names)
    assert names["Shelved"] is names["LibraryGame"] and "home" in names


@pytest.mark.parametrize("path", ["tracker.asl.tallies", "tracker.coh.views.pieces"])
def test_whole_number_takes_whatever_either_released_one_took(path):
    whole_number = import_module(path).whole_number
    assert [whole_number(text) for text in (" −3 ", "+07", "12345678", "１２")] == [-3, 7, 12345678, 12]
    assert whole_number(text="4") == whole_number(typed="4") == 4
    for text in ("", "many", "1.5", "1_0", "123456789"):
        with pytest.raises(GameError, match="whole number"):
            whole_number(text)


def test_the_schema_is_printed_by_its_released_command(tmp_path):
    published = json.loads((ROOT / "docs" / "afvgame.schema.json").read_bytes())
    assert json.loads(python("-m", "tracker.schema", folder=tmp_path)) == published


def test_a_script_written_against_the_release_makes_plays_exports_and_prints_a_game(tmp_path):
    assert python(FIXTURES / "released_script.py", tmp_path, folder=tmp_path).splitlines() == [
        "T-34 M43 A: Bogged",
        "Undone: PzKpfw IVH A: Wreck",
        "Refused",
        "True Prokhorovka 5 None True",
        "['9-1', 'none', 'none'] ['none', 'none', 'none']",
        "['mobile', 'mobile', 'bogged'] ['mobile', 'mobile', 'mobile']",
        "Russian,Russian,T-34 M43,A,no,Bogged,,",
        "Wrote panther.pdf (1 page).",
    ]
    printed = " ".join(page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(tmp_path / "cards.pdf"))
    assert all(words in printed for words in ("Prokhorovka", "PzKpfw IVH", "T-34 M43", "Bogged"))
