"""Keeps the import paths and names of earlier releases working. The code itself uses only today's.

Whatever is moved or renamed in `tracker` or `print` gets a line here. tests/test_released_names.py imports them all.
"""

import sys
from collections.abc import Callable, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from operator import attrgetter
from types import CodeType, ModuleType
from typing import Any

MODULES = {
    "print.look": "print.dimensions",
    "tracker.asl.abbreviations": "tracker.asl.views.abbreviations",
    "tracker.asl.aids": "tracker.asl.rules.aids",
    "tracker.asl.breakdown": "tracker.asl.model.breakdown",
    "tracker.asl.card_changes": "tracker.asl.actions.card_changes",
    "tracker.asl.card_view": "tracker.asl.views.card",
    "tracker.asl.clock": "tracker.asl.actions.clock",
    "tracker.asl.commands": "tracker.asl.actions.set_track",
    "tracker.asl.counters": "tracker.asl.actions.counters",
    "tracker.asl.crew": "tracker.asl.model.crew",
    "tracker.asl.deluxe": "tracker.asl.rules.deluxe",
    "tracker.asl.dice.nerve": "tracker.asl.dice.crew_checks",
    "tracker.asl.dice.pad": "tracker.asl.views.dice_pad",
    "tracker.asl.due": "tracker.asl.rules.due",
    "tracker.asl.due_view": "tracker.asl.views.due",
    "tracker.asl.effects": "tracker.asl.rules.effects",
    "tracker.asl.force": "tracker.asl.model.force",
    "tracker.asl.force_view": "tracker.asl.views.force_summary",
    "tracker.asl.gunnery.card_tables": "tracker.asl.views.gun_tables",
    "tracker.asl.gunnery.shot_view": "tracker.asl.views.shot",
    "tracker.asl.leader_calls": "tracker.asl.actions.reveal_leader",
    "tracker.asl.letters": "tracker.asl.model.letters",
    "tracker.asl.log": "tracker.asl.views.log",
    "tracker.asl.menus": "tracker.asl.views.menus",
    "tracker.asl.messages": "tracker.asl.all_commands",
    "tracker.asl.muster": "tracker.asl.model.force_cache",
    "tracker.asl.notes": "tracker.asl.actions.notes",
    "tracker.asl.points": "tracker.asl.rules.points",
    "tracker.asl.points_view": "tracker.asl.views.points",
    "tracker.asl.replay": "tracker.asl.play_again",
    "tracker.asl.roster": "tracker.asl.views.roster",
    "tracker.asl.rule_words": "tracker.asl.views.rule_words",
    "tracker.asl.scenario": "tracker.asl.actions.scenario",
    "tracker.asl.secrecy": "tracker.asl.actions.secrecy",
    "tracker.asl.special_rules": "tracker.asl.actions.special_rules",
    "tracker.asl.start": "tracker.asl.new_game",
    "tracker.asl.statuses": "tracker.asl.model.statuses",
    "tracker.asl.tallies": "tracker.asl.actions.tallies",
    "tracker.asl.track": "tracker.asl.model.track_type",
    "tracker.asl.tracks": "tracker.asl.model.tracks",
    "tracker.asl.type_view": "tracker.asl.views.card_type",
    "tracker.backups": "tracker.storage.backups",
    "tracker.coh.messages": "tracker.coh.all_commands",
    "tracker.command": "tracker.core.command",
    "tracker.database": "tracker.storage.database",
    "tracker.document": "tracker.formats.afvgame",
    "tracker.exchange": "tracker.play.by_mail",
    "tracker.files": "tracker.storage.files",
    "tracker.glossary": "tracker.games.glossary",
    "tracker.history": "tracker.core.history",
    "tracker.integrity": "tracker.games.integrity",
    "tracker.json_text": "tracker.formats.json_text",
    "tracker.keeper": "tracker.storage.fallback_store",
    "tracker.library": "tracker.storage.library",
    "tracker.limits": "tracker.core.limits",
    "tracker.links": "tracker.storage.linked_files",
    "tracker.memo": "tracker.core.memo",
    "tracker.messages": "tracker.games.read_command",
    "tracker.own_cards": "tracker.storage.own_cards",
    "tracker.parts": "tracker.core.parts",
    "tracker.remote": "tracker.play.remote_taps",
    "tracker.schema": "tracker.formats.json_schema",
    "tracker.session": "tracker.play.session",
    "tracker.spreadsheet": "tracker.formats.spreadsheet",
    "tracker.state": "tracker.core.state",
    "tracker.stored": "tracker.games.part_types",
    "tracker.view": "tracker.core.view",
}
"""Each released module that has moved, and where it is now."""

NAMES = {
    "print.marks": {"Text": "TextMark"},
    "print.pages": {"Page": "PrintedPage"},
    "tracker.asl.actions.counters": {
        "NewVehicle": "tracker.asl.actions.add_pieces:NewVehicle",
        "AddVehicles": "tracker.asl.actions.add_pieces:AddVehicles",
    },
    "tracker.asl.actions.notes": {"Note": "PlayerNote"},
    "tracker.asl.actions.tallies": {"whole_number": "tracker.core.view:whole_number"},
    "tracker.asl.dice.check": {"Check": "DiceCheck", "Number": "NumberInput"},
    "tracker.asl.dice.hits": {"Column": "KillColumn"},
    "tracker.asl.gunnery.odds": {"Odds": "ShotOdds"},
    "tracker.asl.gunnery.shoot": {
        "Wanting": "NeedsDice",
        "needs": "tracker.asl.gunnery.firing:needs",
        "refusal": "tracker.asl.gunnery.firing:refusal",
    },
    "tracker.asl.model.crew": {"Leader": "ArmorLeader"},
    "tracker.asl.model.force": {
        "FIRST_NAMES": "tracker.asl.model.sides:FIRST_NAMES",
        "Side": "tracker.asl.model.sides:SideInPlay",
        "sides": "tracker.asl.model.sides:sides_of",
        "side": "tracker.asl.model.sides:side_with_id",
        "side_named": "tracker.asl.model.sides:side_named",
        "viewer_named": "tracker.asl.model.sides:viewer_named",
        "scenario": "tracker.asl.model.sides:date_and_theater",
        "other_side": "tracker.asl.model.sides:other_side",
        "clock_of": "tracker.asl.model.sides:clock_of",
        "attacker": "tracker.asl.model.sides:attacker",
        "copy_remark": "tracker.asl.model.sides:copy_remark",
        "NO_RULES": "tracker.asl.model.card_copies:NO_RULES",
        "card_holders": "tracker.asl.model.card_copies:card_holders",
        "listed_card": "tracker.asl.model.card_copies:listed_card",
        "held_card": "tracker.asl.model.card_copies:held_card",
        "card_of": "tracker.asl.model.card_copies:card_of",
        "card_is_elite": "tracker.asl.model.card_copies:card_is_elite",
        "card_rules": "tracker.asl.model.card_copies:card_rules",
        "overruled": "tracker.asl.model.card_copies:overruled",
        "ROWS_ON_A_CARD": "tracker.asl.model.table_cards:ROWS_ON_A_CARD",
        "Sheet": "tracker.asl.model.table_cards:CardInPlay",
        "sheets": "tracker.asl.model.table_cards:vehicle_cards",
    },
    "tracker.asl.model.force_cache": {"Muster": "ForceCache"},
    "tracker.asl.rules.points": {"Score": "SideScore"},
    "tracker.asl.views.card": {"Cell": "StatusCell", "Column": "StatusColumn", "Row": "StatusRow"},
    "tracker.asl.views.dice_pad": {"Setting": "RollOption"},
    "tracker.asl.views.shot": {"Key": "tracker.asl.views.shot_choices:AimOption", "Result": "RoundResult"},
    "tracker.coh.parts": {
        "Loss": "tracker.coh.records:Loss",
        "Check": "tracker.coh.records:Check",
        "Lead": "tracker.coh.records:Lead",
        "Initiative": "tracker.coh.records:Initiative",
        "RuleChoices": "tracker.coh.records:RuleChoices",
    },
    "tracker.coh.views.pieces": {
        "Menu": "tracker.core.view:Menu",
        "Row": "tracker.core.view:MenuRow",
        "whole_number": "tracker.core.view:whole_number",
    },
    "tracker.coh.views.reference": {"Table": "ReferenceTable"},
    "tracker.core.memo": {"kept": "memoized"},
    "tracker.core.state": {"Sight.keeper": "audience_of"},
    "tracker.imports.lists": {
        "SIDE_WORDS": "tracker.imports.headings:SIDE_WORDS",
        "count_of": "tracker.imports.words:count_of",
    },
    "tracker.imports.tables": {"text_from": "tracker.imports.decoding:text_from"},
    "tracker.imports.order": {"Entry": "OrderEntry"},
    "tracker.imports.vsav": {"Piece": "SavedPiece"},
    "tracker.storage.fallback_store": {"Keeper": "FallbackStore", "FallbackStore.refuge": "fallback_file"},
    "tracker.storage.library": {"Entry": "GameSummary", "Shelved": "LibraryGame"},
    "tracker.waterloo.parts": {
        "Army": "tracker.waterloo.records:Army",
        "PlayerTurn": "tracker.waterloo.records:PlayerTurn",
        "Defaults": "tracker.waterloo.records:Defaults",
    },
}
"""By today's module: a released name or "Class.member", and what it is now. "module:name" is in another module."""


class _MovedModule:
    """Loads a released path, which then gives the very module that it has become."""

    def create_module(self, spec: ModuleSpec) -> None:
        return None

    def exec_module(self, module: ModuleType) -> None:
        sys.modules[module.__name__] = import_module(MODULES[module.__name__])

    def get_code(self, name: str) -> CodeType:
        """For `python -m`."""
        return compile(f"import runpy; runpy.run_module({MODULES[name]!r}, run_name='__main__')", name, "exec")


class _WithOldNames:
    """Loads one of today's modules as usual, and then gives it its released names."""

    def __init__(self, loader: Any) -> None:
        self._loader = loader

    def __getattr__(self, name: str) -> Any:
        return getattr(self._loader, name)

    def exec_module(self, module: ModuleType) -> None:
        self._loader.exec_module(module)
        vars(module)["__getattr__"] = _old_name_reader(module)
        for old, new in NAMES[module.__name__].items():
            if "." in old:
                class_name, member = old.split(".")
                owner = getattr(module, class_name)
                method = getattr(owner, new, None)
                setattr(owner, member, method if callable(method) else _alias(new))


def _old_name_reader(module: ModuleType) -> Callable[[str], Any]:
    def read(name: str) -> Any:
        if name == "__all__":  # For `from module import *`.
            return [each for each in (*vars(module), *NAMES[module.__name__]) if each[0] != "_" and "." not in each]
        if name not in NAMES[module.__name__]:
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")
        home, _, new = NAMES[module.__name__][name].rpartition(":")
        return getattr(import_module(home or module.__name__), new)

    return read


def _alias(name: str) -> property:
    return property(attrgetter(name), lambda instance, value: setattr(instance, name, value))


class _Finder:
    def find_spec(self, name: str, path: Sequence[str] | None, target: ModuleType | None = None) -> ModuleSpec | None:
        if name in MODULES:
            return ModuleSpec(name, _MovedModule())  # type: ignore[arg-type]
        if name in NAMES and (spec := PathFinder.find_spec(name, path)):
            spec.loader = _WithOldNames(spec.loader)  # type: ignore[assignment]
            return spec
        return None


def install() -> None:
    """Have Python's import system consult the tables."""
    sys.meta_path.insert(0, _Finder())
