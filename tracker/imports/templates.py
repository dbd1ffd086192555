"""Scenarios saved by vasl-templates: the scenario card, two nations and their types, but no counts."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cards_data.base import CardError, in_words
from cards_data.nations import named_nation, nation_of
from tracker.asl.actions.scenario_card import HIGHEST, SideFigure
from tracker.asl.model.scenario_card import ScenarioCard, SideOnCard
from tracker.asl.parts import LAST_TURN, MOST_TEXTS
from tracker.core.limits import LARGEST_SCENARIO, MOST_VEHICLES, check_limit, megabytes
from tracker.core.parts import LONGEST_TEXT
from tracker.errors import GameError
from tracker.formats.json_text import parse_json, text_of
from tracker.imports.counters import counter_entry
from tracker.imports.dates import month_of, theater_named
from tracker.imports.decoding import decoded
from tracker.imports.html_text import plain_text
from tracker.imports.naming import KOREA_BEGINS, Finder
from tracker.imports.order import Order, OrderEntry, Side, tidy

_KEYS = r"SCENARIO_[A-Z_]+|PLAYER_[12]|OB_(VEHICLES|ORDNANCE)_[12]|_app_version"
_LONGEST_MARKUP = 3 * LONGEST_TEXT


def read_scenario(content: bytes, name: str, finder: Finder) -> Order:
    """Raises GameError if it is no scenario, or is damaged or too large."""
    if not re.search(f'"({_KEYS})"', text_of(content, "replace")):
        raise GameError(f"{name} is neither an afvcards game nor a vasl-templates scenario.")
    if len(content) > LARGEST_SCENARIO:
        raise GameError(f"{name} is too large for a scenario: the limit is {megabytes(LARGEST_SCENARIO)}.")
    try:
        text = decoded(content)
        data = parse_json(text.encode() if text else content, repeats=True)
        if not isinstance(data, dict) or not any(re.fullmatch(_KEYS, key) for key in data):
            raise ValueError("it is not one scenario")
        return _TemplateReader(data, name, finder).order()
    except ValueError as fault:
        raise GameError(f"{name} is damaged ({fault}).") from None


class _TemplateReader:
    """Its methods raise ValueError, naming the key, for a value of the wrong kind."""

    def __init__(self, data: dict[str, Any], name: str, finder: Finder) -> None:
        self._data, self._name, self._finder = data, name, finder
        self._remarks: list[str] = []

    def order(self) -> Order:
        date, place = self._date(), _line(self._data, "SCENARIO_THEATER")
        if place and not theater_named(place):
            self._remarks.append(f'The theater "{place}" is played as Europe.')
        self._finder.korea |= place.casefold() == "korea" or (date or "") >= KOREA_BEGINS
        sides: list[Side] = []
        entries: list[OrderEntry] = []
        on_card = {}
        for player in (1, 2):
            people = _line(self._data, f"PLAYER_{player}")
            nation = named_nation(people) or named_nation(people.partition("~")[0])
            own, said = list(self._entries(player, nation)), self._side(player)
            if not people and not own and said == SideOnCard():
                continue
            side = tidy(nation_of(nation).name if nation else people.removeprefix("kfw-").title(), 50)
            side = side or f"Player {player}"
            if any(side == other.name for other in sides):
                side += " 2"
            sides.append(Side(side, (nation,) if nation else ()))
            entries += (replace(each, side=side) for each in own)
            if said != SideOnCard():
                on_card[side] = said
        turns, half_turn = self._length()
        victory = self._text(self._data.get("VICTORY_CONDITIONS"), "VICTORY_CONDITIONS")
        number, rules = _line(self._data, "SCENARIO_ID"), self._texts("special rules", "SSR")
        if self._data.get("SCENARIO_NOTES"):
            self._remarks.append("The scenario's notes are left out.")
        return Order(
            ("scenario",),
            "",
            _line(self._data, "SCENARIO_NAME"),
            date,
            theater=theater_named(place),
            sides=tuple(sides),
            entries=tuple(entries),
            remarks=tuple(self._remarks),
            scenario=ScenarioCard(number, turns, half_turn, victory, rules, sides=on_card),
        )

    def _date(self) -> str | None:
        try:
            return month_of(typed) if (typed := _line(self._data, "SCENARIO_DATE")) else None
        except CardError as error:
            self._remarks.append(f"The scenario's date is left out. {error}")
            return None

    def _length(self) -> tuple[int | None, bool]:
        """The turn track has "6.5" for seven turns of which the last is a half."""
        track = self._data.get("TURN_TRACK") or {}
        if not isinstance(track, dict):
            raise ValueError("TURN_TRACK: is not a turn track")
        typed = _line(track, "NTURNS", "TURN_TRACK.")
        if match := re.fullmatch(r"([0-9]{1,2})(?:[.,]0|([.,]5| ?½))?", typed):
            turns = int(match[1]) + 1 if match[2] else int(match[1])
            if 1 <= turns <= LAST_TURN:
                return turns, bool(match[2])
        if typed:
            self._remarks.append(f'The length "{typed}" is left out: it is not a number of turns.')
        return None, False

    def _side(self, player: int) -> SideOnCard:
        captions = self._texts("set-up captions", f"OB_SETUPS_{player}", f"OB_NOTES_{player}")
        return SideOnCard(self._figure(player, "san"), self._figure(player, "elr"), captions)

    def _figure(self, player: int, figure: SideFigure) -> int | None:
        typed, highest = _line(self._data, f"PLAYER_{player}_{figure.upper()}"), HIGHEST[figure]
        if re.fullmatch(rf"[0-{highest}](\.0)?", typed):
            return int(typed[0])
        if typed:
            self._remarks.append(
                f'Player {player}\'s {figure.upper()} "{typed}" is left out: it is not 0 to {highest}.'
            )
        return None

    def _listed(self, key: str) -> list[Any]:
        listed = self._data.get(key) or []
        if not isinstance(listed, list):
            raise ValueError(f"{key}: is not a list")
        return listed

    def _texts(self, what: str, *keys: str) -> tuple[str, ...]:
        """Each item is a text, or has one as its caption."""
        items = [(f"{key}.{number}", item) for key in keys for number, item in enumerate(self._listed(key))]
        if len(items) > MOST_TEXTS:
            self._remarks.append(f"Only the first {MOST_TEXTS} {what} are kept.")
        texts = (
            self._text(item.get("caption") if isinstance(item, dict) else item, where)
            for where, item in items[:MOST_TEXTS]
        )
        return tuple(filter(None, texts))

    def _text(self, value: Any, where: str) -> str:
        markup = re.sub(r"data:image/[^\s\"'>]*", "", _as_text(value, where))  # A pasted picture.
        text = plain_text(markup[:_LONGEST_MARKUP])
        if len(markup) > _LONGEST_MARKUP or len(text) > LONGEST_TEXT:
            self._remarks.append(f'The text that begins "{tidy(text, 30)}" is too long, and is cut short.')
        return text[:LONGEST_TEXT].strip()

    def _entries(self, player: int, nation: str | None) -> Iterator[OrderEntry]:
        carried = []
        for key, is_gun in ((f"OB_VEHICLES_{player}", False), (f"OB_ORDNANCE_{player}", True)):
            check_limit(len(self._listed(key)), MOST_VEHICLES, "Guns" if is_gun else "vehicles", f"{self._name} has")
            for number, item in enumerate(self._listed(key)):
                entry = self._entry(item, f"{key}.{number}", nation, is_gun)
                if entry.infantry:
                    carried.append(entry.text)
                    continue
                if item.get("custom_capabilities") or item.get("custom_comments"):
                    self._remarks.append(
                        f"The scenario changes the capabilities of the {entry.text}; its card does not."
                    )
                yield entry
        if carried:
            self._remarks.append(f"Support weapons have no card, and stay on the board: {in_words(carried[:20])}.")

    def _entry(self, item: Any, where: str, nation: str | None, is_gun: bool) -> OrderEntry:
        if not isinstance(item, dict):
            raise ValueError(f"{where}: is not a {'Gun' if is_gun else 'vehicle'}")
        key, name, picture = (_line(item, field, f"{where}.") for field in ("id", "name", "image_id"))
        if not key and not name:
            raise ValueError(f"{where}: has neither an id nor a name")
        card = self._finder.with_id(key)
        if not card and re.search("/o:0[0-9]{2}$", key):  # Of Chapter H's ordnance, the catalogue lacks only these.
            return OrderEntry(name or key, None, None, nation, infantry=True)
        # One id serves two types, and has the name of its first counter. Only a chosen counter says what is fitted.
        first = card.vasl_gpids[0] if card and card.vasl_gpids and name != card.name else ""
        gpid = picture.partition("/")[0] or first
        entry = counter_entry(self._finder, name or key, nation, gpid, card=card, is_gun=is_gun)
        elite = str(item.get("elite")).casefold() in ("true", "1", "yes")
        return replace(entry, count=None, elite=elite, tracks=entry.tracks if picture or not card else ())


def _as_text(value: Any, where: str) -> str:
    if not isinstance(value, str | int | float | None):
        raise ValueError(f"{where}: is not text")
    return "" if value is None else str(value)


def _line(data: dict[str, Any], key: str, within: str = "") -> str:
    return tidy(plain_text(_as_text(data.get(key), within + key)[:2000]))
