"""Lists the public names of the afvcards on the import path, for tests/fixtures/released-names.txt.

Run this file with PYTHONPATH at an unpacked release. A module's path stands alone on a line, and its names follow,
indented. In a list of arguments "=" marks one with a default, and those after "*" are given by name only.
"""

import ast
import inspect
from importlib import import_module
from pathlib import Path

from pydantic import BaseModel

PACKAGES = ("cards_data", "tracker", "print")


def signature_of(thing):
    """Of a function or a class. A pydantic model takes its fields by name."""
    if inspect.isclass(thing) and issubclass(thing, BaseModel):
        return inspect.Signature(
            inspect.Parameter(
                name, inspect.Parameter.KEYWORD_ONLY, **({} if field.is_required() else {"default": None})
            )
            for name, field in thing.model_fields.items()
        )
    return inspect.signature(thing)


def _arguments(thing):
    words = []
    for each in signature_of(thing).parameters.values():
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            continue
        if each.kind == each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        words.append(each.name if each.default is each.empty else f"{each.name}=")
    return f"({', '.join(words)})"


def _defined(body):
    """Each public name that these statements define, with its statement."""
    for statement in body:
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            names = [statement.name]
        elif isinstance(statement, ast.Assign | ast.AnnAssign):
            targets = getattr(statement, "targets", None) or [statement.target]
            names = [node.id for target in targets for node in ast.walk(target) if isinstance(node, ast.Name)]
        elif isinstance(statement, ast.ImportFrom):
            names = [alias.name for alias in statement.names if alias.asname == alias.name]
        else:
            names = []
        yield from ((name, statement) for name in names if not name.startswith("_"))


def _members(cls, definition):
    for name, statement in _defined(definition.body):
        if isinstance(statement, ast.FunctionDef) and callable(method := getattr(cls, name)):
            yield name + _arguments(method)
        else:
            yield name
    for node in ast.walk(definition):
        is_set = isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        if is_set and getattr(node.value, "id", "") == "self" and not node.attr.startswith("_"):
            yield node.attr


def _names(module):
    yield from getattr(module, "__all__", ())
    for name, statement in _defined(ast.parse(Path(module.__file__).read_text(encoding="utf-8")).body):
        thing = getattr(module, name)
        if isinstance(statement, ast.FunctionDef | ast.ClassDef):
            is_error = inspect.isclass(thing) and issubclass(thing, Exception) and "__init__" not in vars(thing)
            yield name if is_error else name + _arguments(thing)
        else:
            yield name
        if isinstance(statement, ast.ClassDef):
            yield from (f"{name}.{member}" for member in _members(thing, statement))


def main():
    for package in PACKAGES:
        folder = Path(import_module(package).__file__).parent
        for file in sorted(folder.rglob("*.py")):
            path = ".".join(file.relative_to(folder.parent).with_suffix("").parts).removesuffix(".__init__")
            print(path)
            for name in dict.fromkeys(_names(import_module(path))):
                print(f"    {name}")


if __name__ == "__main__":
    main()
