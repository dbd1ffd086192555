"""Scenarios saved by vasl-templates: a name, a date, two nations and their types, but no counts."""

import html
import re
from dataclasses import replace
from typing import Any

from cards_data.base import CardError
from cards_data.nations import named_nation, nation_of
from tracker.core.limits import LARGEST_SCENARIO, MOST_VEHICLES, check_limit, megabytes
from tracker.errors import GameError
from tracker.formats.json_text import parse_json, text_of
from tracker.imports.counters import counter_entry
from tracker.imports.dates import month_of, theater_named
from tracker.imports.naming import KOREA_BEGINS, Finder
from tracker.imports.order import Order, OrderEntry, Side, tidy

_KEYS = r"SCENARIO_[A-Z_]+|PLAYER_[12]|OB_VEHICLES_[12]|_app_version"


def read_scenario(content: bytes, name: str, finder: Finder) -> Order:
    if not re.search(f'"({_KEYS})"', text_of(content, "replace")):
        raise GameError(f"{name} is neither an afvcards game nor a vasl-templates scenario.")
    if len(content) > LARGEST_SCENARIO:
        raise GameError(f"{name} is too large for a scenario: the limit is {megabytes(LARGEST_SCENARIO)}.")
    try:
        return _scenario(_parsed(content), name, finder)
    except ValueError as fault:
        raise GameError(f"{name} is damaged ({fault}).") from None


def _parsed(content: bytes) -> dict[str, Any]:
    try:
        text_of(content)
    except UnicodeDecodeError:  # Saved again by an old Windows editor.
        content = content.decode("cp1252", "replace").encode()
    data = parse_json(content)
    if not isinstance(data, dict) or not any(re.fullmatch(_KEYS, key) for key in data):
        raise ValueError("it is not one scenario")
    return data


def _scenario(data: dict[str, Any], name: str, finder: Finder) -> Order:
    date, remarks = None, []
    try:
        date = month_of(typed) if (typed := _text(data, "SCENARIO_DATE")) else None
    except CardError as error:
        remarks.append(f"The scenario's date is left out. {error}")
    place = _text(data, "SCENARIO_THEATER")
    if place and not theater_named(place):
        remarks.append(f'The theater "{place}" is played as Europe.')
    finder.korea |= place.casefold() == "korea" or (date or "") >= KOREA_BEGINS
    sides: list[Side] = []
    entries: list[OrderEntry] = []
    for player in (1, 2):
        people, listed = _text(data, f"PLAYER_{player}"), data.get(f"OB_VEHICLES_{player}") or []
        if not isinstance(listed, list):
            raise ValueError(f"OB_VEHICLES_{player}: is not a list")
        check_limit(len(listed), MOST_VEHICLES, "vehicles", f"{name} has")
        nation = named_nation(people) or named_nation(people.partition("~")[0])
        side = nation_of(nation).name if nation else people.removeprefix("kfw-").title()
        side = f"Player {player}" if not side and listed else side
        side = tidy(side, 50) + " 2" * any(side == other.name for other in sides)
        sides += [Side(side, (nation,) if nation else ())] * bool(side)
        for number, vehicle in enumerate(listed):
            entries.append(_entry(vehicle, f"OB_VEHICLES_{player}.{number}", nation, side, finder))
            if vehicle.get("custom_capabilities"):
                remarks.append(f"The scenario changes the capabilities of the {entries[-1].text}; its card does not.")
    if data.get("OB_ORDNANCE_1") or data.get("OB_ORDNANCE_2"):
        remarks.append("Guns are not imported.")
    return Order(
        ("scenario",),
        "",
        _text(data, "SCENARIO_NAME"),
        date,
        theater=theater_named(place),
        sides=tuple(sides),
        entries=tuple(entries),
        remarks=tuple(remarks),
    )


def _text(data: dict[str, Any], key: str, within: str = "") -> str:
    """Free text there is HTML."""
    value = data.get(key)
    if not isinstance(value, str | int | float | None):
        raise ValueError(f"{within}{key}: is not text")
    return tidy(html.unescape(re.sub(r"</?[a-zA-Z][^<>]*>", "", "" if value is None else str(value)[:2000])))


def _entry(vehicle: Any, where: str, nation: str | None, side: str, finder: Finder) -> OrderEntry:
    if not isinstance(vehicle, dict):
        raise ValueError(f"{where}: is not a vehicle")
    key, name, picture = (_text(vehicle, field, f"{where}.") for field in ("id", "name", "image_id"))
    if not key and not name:
        raise ValueError(f"{where}: has neither an id nor a name")
    entry = counter_entry(finder, name or key, nation, picture.partition("/")[0], card=finder.with_id(key))
    elite = str(vehicle.get("elite")).casefold() in ("true", "1", "yes")
    return replace(entry, count=None, side=side, elite=elite)
