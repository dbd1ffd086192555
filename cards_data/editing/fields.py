"""The fields of a card that a player can change, and changing one."""

from collections.abc import Iterator
from copy import deepcopy
from dataclasses import replace
from typing import Any, cast, get_args

from pydantic import ValidationError

from cards_data import wording
from cards_data.armament import AmmoCode, DispenserCode, TurretType, Weapon
from cards_data.base import CardError, lowered
from cards_data.catalogue import Listed
from cards_data.classes import CLASS_CODES
from cards_data.editing import notation
from cards_data.editing.gun_fields import gun_sections
from cards_data.editing.notation import NONE, Notation, one_of, whole
from cards_data.editing.overrides import Outline, card_from, outline_of
from cards_data.frozen import frozen
from cards_data.nations import NATIONS
from cards_data.ordnance.schema import CardType, GunType
from cards_data.schema import ArmorFactor, MovementType, VehicleType

RULES = "Special rules"
_NEW_RULE = "new"
_MACHINE_GUNS = {"bmg": "bow", "cmg": "coaxial", "aamg": "aa", "rmg": "turret-rear"}
_BLANKS: Outline = {"armor": {"hull": {}, "turret": {}}, "movement": {"type": "tracked", "mp": 0}, "transport": {}}
_ARMOR = one_of({"unarmored": None, **{str(factor): factor for factor in get_args(ArmorFactor)}})


@frozen
class Field:
    section: str
    label: str
    path: tuple[str, ...]
    notation: Notation
    value: str = ""

    @property
    def key(self) -> str:
        """Names the field in commands and in errors: "MA ROF", "Armor hull front"."""
        needless = self.section in ("Vehicle", "Gun", "Machine guns", RULES, self.label)
        return self.label if needless else f"{self.section} {self.label}"


def fields_of(card: CardType) -> list[Field]:
    """Every field of this card that a player can change, in the editor's order."""
    outline = outline_of(card)
    if isinstance(card, GunType):
        found = [field for title, within, rows in gun_sections(card) for field in _section(title, within, *rows)]
    else:
        found = [*_vehicle(outline), *_body(outline), *_weapons(card.weapons), *_dispensers(), *_states(card)]
        found += _traits() if card.traits else []
    rules = {f"Rule {number}": key for number, key in enumerate(outline["notes"], 1)} | {"Add a rule": _NEW_RULE}
    found = [field for field in found if card.is_own or field.path != ("nation",)]
    found += [Field(RULES, label, ("notes", key), notation.NOTE) for label, key in rules.items()]
    return [replace(field, value=field.notation.show(_at(outline, field.path))) for field in found]


def _at(outline: Any, path: tuple[str, ...]) -> Any:
    for name in path:
        outline = (outline or {}).get(name)
    return outline


def _section(title: str, within: tuple[str, ...], *rows: tuple[str, str, Notation]) -> list[Field]:
    return [Field(title, label, (*within, *filter(None, path.split("."))), kind) for label, path, kind in rows]


def _vehicle(outline: Outline) -> list[Field]:
    return _section(
        "Vehicle",
        (),
        ("Name", "name", notation.NAME),
        ("Nation", "nation", one_of({nation.name: key for key, nation in NATIONS.items()})),
        ("Class", "type", one_of({code: code for code in CLASS_CODES})),
        ("Service", "service", notation.dates(None, {}, ("not listed", "always"))),
        ("Target size", "size", notation.SIZE),
        ("Survival", "survival", notation.SURVIVAL),
        ("Radio", "radio", notation.dates(False, True, (NONE, "yes"))),
        ("Schuerzen", "schuerzen", notation.dates(None, {}, (NONE, "may be fitted"))),
        ("Gyrostabilizer", "gyro", one_of({NONE: False, "may be fitted": True})),
        ("Passengers (PP)", "transport.passengers", whole(1, 99, (4, 5, 9, 10, 13, 15, 21, 29))),
        ("Towing (T#)", "transport.towing", whole(-20, 20, (-4, 2, 4, 5, 6, 7, 8, 9, 10))),
        ("Weight", "weight", notation.TONS),
        ("BPV", "bpv", whole(1, 999)),
        ("Rarity", "rarity", notation.RARITY),
        *((each["name"], f"equipment.{key}", notation.KEPT) for key, each in outline["equipment"].items()),
        *((each["name"], f"modes.{key}", notation.KEPT) for key, each in outline["modes"].items()),
    )


def _body(holder: Outline, within: tuple[str, ...] = ()) -> Iterator[Field]:
    """Armor and movement: the card's own, or as much of them as one of its states replaces."""
    if not within or holder["armor"]:
        places = (f"{part} {facing}" for part in ("hull", "turret") for facing in ("front", "side", "rear"))
        facings = ((place, place.replace(" ", "."), _ARMOR) for place in places)
        yield from _section("Armor", (*within, "armor"), *facings, ("open top", "open_top", notation.FLAG))
    if not within or holder["movement"]:
        mp = (holder["movement"] or {}).get("mp", 0)
        yield from _section(
            "Movement",
            (*within, "movement"),
            ("MP", "mp", whole(0, 99, range(max(0, mp - 4), min(99, mp + 5) + 1), optional=False)),
            ("type", "type", one_of({kind.replace("d-car", "d car"): kind for kind in get_args(MovementType)})),
            ("red MP", "unreliable", notation.FLAG),
            ("ground pressure", "ground_pressure", one_of({level: level for level in ("low", "normal", "high")})),
            ("MP in water", "water_mp", whole(1, 99, (1, 2, 3, 4))),
        )


def _weapons(weapons: tuple[Weapon, ...], within: tuple[str, ...] = ()) -> Iterator[Field]:
    present = {weapon.id: weapon for weapon in weapons}
    # An MG that is the MA already fills its own place.
    places = {"ma", "sa", *(key for key, mount in _MACHINE_GUNS.items() if not _is_main(present, mount))}
    for key in dict.fromkeys(["ma", "sa", *_MACHINE_GUNS, *present]):
        weapon, path = present.get(key), (*within, "weapons", key)
        if weapon is None and (within or key not in places):
            continue
        title = wording.weapon_title(weapon) if weapon else key.upper()
        if key in _MACHINE_GUNS if weapon is None else weapon.kind == "mg" and weapon.role not in ("ma", "sa"):
            kind = notation.machine_gun(key, _MACHINE_GUNS.get(key, "bow"))
            rows = [("", "", kind), ("fitted", "", notation.FITTED), ("B#", "breakdown", notation.BREAKDOWN)]
            for label, leaf, each in rows if weapon else rows[:1]:
                yield from _section("Machine guns", path, (f"{title} {label}".strip(), leaf, each))
        else:
            yield from _section(title, path, (title, "", notation.armament(key)), *(_gun(weapon) if weapon else ()))


def _is_main(present: dict[str, Weapon], mount: str) -> bool:
    main = present.get("ma")
    return main is not None and (main.kind, main.mount) == ("mg", mount)


def _gun(weapon: Weapon) -> Iterator[tuple[str, str, Notation]]:
    yield "fitted", "", notation.FITTED
    yield "B#", "breakdown", notation.BREAKDOWN
    if weapon.mount == "carried":
        return
    yield "ROF", "rof", one_of({NONE: None, **{str(rof): rof for rof in range(1, 5)}})
    yield "turret type", "turret", one_of({NONE: None, **{code: code for code in get_args(TurretType)}})
    if weapon.kind in ("gun", "mortar"):
        yield "mount", "mount", one_of({mount: mount for mount in ("turret", "bow", "side", "rear")})
        yield "IFE", "ife", whole(1, 99, (4, 6, 8, 12, 16, 20, 24))
        yield "range", "max_range", whole(1, 999)
        yield "Intensive Fire", "intensive_fire", notation.FLAG
        yield "fires AP", "ap", notation.FLAG
        yield "fires HE", "he", notation.FLAG
        for code in get_args(AmmoCode):
            name = f"limited {code}" if code in ("AP", "HE") else wording.SUPPLY_NAMES[code]
            yield name, f"ammo.{code}", notation.supply(code)


def _dispensers() -> list[Field]:
    return _section("Dispenser", ("dispensers",), *((c, c, notation.supply(c)) for c in get_args(DispenserCode)))


def _traits() -> list[Field]:
    return _section(
        "Dice",
        ("traits",),
        ("crew morale", "morale", whole(1, 12, range(6, 11))),
        ("ESB modifier", "esb", whole(-9, 9, range(5))),
        ("stalls on", "stalls", whole(2, 12, range(9, 13))),
        ("breaks down on", "breaks_down", whole(2, 12, range(9, 13))),
    ) + _section(
        "Gunnery",
        ("traits",),
        ("To Hit numbers", "to_hit", notation.COLORS),
        *((f"MA's own {name} TK", name.lower(), whole(1, 99)) for name in ("AP", "APCR", "APDS", "HEAT")),
        ("MA's TK rolls", "kill_rolls", whole(1, 4, range(1, 5), optional=False)),
    )


def _states(card: VehicleType) -> Iterator[Field]:
    for mode in card.modes:
        for state in mode.states[1:]:
            within, holder = ("modes", mode.id, "states", state.id), state.model_dump(mode="json")
            own = [*_body(holder, within), *_weapons(state.weapons, within)]
            own += _section("Vehicle", within, ("Target size", "size", notation.SIZE)) if state.size is not None else []
            own += _section("Vehicle", within, ("Survival", "survival", notation.SURVIVAL)) if state.survival else []
            title = f"{mode.name} ({lowered(state.name)})"
            yield from (replace(field, section=title, label=field.key) for field in own)


def with_field(card: Listed, key: str, text: str) -> Listed:
    """The card with one field set from what a player typed. Raises CardError, naming the field."""
    fields = fields_of(card)
    field = next((field for field in fields if field.key == key), None)
    if field is None:
        raise CardError(f'A {card.title} has no field "{key}".')
    text = " ".join(text.split())
    if text == field.value:
        return card
    # A state keeps its own copy of a weapon or of the movement. Where that agreed with the card, it still does.
    alike = (field.path, field.notation.choices[:1], field.value)
    twins = [each for each in fields if (each.path[4:], each.notation.choices[:1], each.value) == alike]
    known = outline_of(card)
    outline = deepcopy(known)
    try:
        for each in (field, *twins):
            _write(outline, each.path, each.notation.read(text, _at(outline, each.path)))
        return cast(Listed, card_from(outline, known))
    except ValueError as fault:
        reason = fault.errors()[0]["msg"].removeprefix("Value error, ") if isinstance(fault, ValidationError) else fault
        if not text:
            shown = "empty"
        elif len(text) <= 40 and text.isprintable():
            shown = f'"{text}"'
        else:
            shown = "that"
        raise CardError(f"{key} cannot be {shown}: {str(reason)[0].lower()}{str(reason)[1:]}.") from None


def _write(outline: Outline, path: tuple[str, ...], value: Any) -> None:
    holder = outline
    for name in path[:-1]:
        if holder.get(name) is None:
            holder[name] = deepcopy(_BLANKS.get(name, {}))
        holder = holder[name]
    holder[path[-1]] = value
    if path == ("limbering",) and value != "LF":
        outline["limbered"] = None
    if path == ("type",) and "weapon" in outline:
        outline["weapon"]["kind"] = "mortar" if value == "MTR" else "gun"
    if path[0] == "transport" and all(figure is None for figure in outline["transport"].values()):
        outline["transport"] = None
    if path[:2] in (("armor", "hull"), ("armor", "turret")):
        factors = [*outline["armor"]["hull"].values(), *outline["armor"]["turret"].values()]
        if all(factor is None for factor in factors):
            outline["armor"] = None


def differences(before: CardType, after: CardType) -> list[str]:
    """Each figure that differs, in words: "MA ROF: 2 (was 1)". Rules are left to the caller."""
    was = {field.key: field.value for field in fields_of(before) if field.section != RULES}
    now = {field.key: field.value for field in fields_of(after) if field.section != RULES}
    lines = [f"{key}: {value} (was {was[key]})" for key, value in now.items() if was.get(key, value) != value]
    if isinstance(before, GunType):
        return lines
    fittings = [*(item.name for item in before.equipment), *(mode.name for mode in before.modes)]
    return lines + [f"{name}: no (was yes)" for name in fittings if name not in now]
