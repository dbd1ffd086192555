"""The nations, and the lists of vehicles that each draws on. A list is a file of its name in `vehicles/`."""

from dataclasses import dataclass
from typing import Literal

from cards_data.base import CardError, in_words
from cards_data.schema import VehicleType

Camp = Literal["axis", "allied"]


@dataclass(frozen=True)
class Nation:
    name: str
    color: str
    tint: str
    """A pale ground of the same hue, on which black text reads well."""
    camp: Camp
    """In Korea the North counts as "axis": all that matters is who faces whom."""
    other_names: tuple[str, ...] = ()
    shares: tuple[str, ...] = ()
    """The lists that it uses besides its own."""
    has_list: bool = True
    chapter: str = ""
    """The section of Chapter H that has its notes, if that is not named for the nation."""
    korea: bool = False


_BRITISH = ("#a88a4f", "#efe4c8")
_ALLIED_MINOR = ("#4f9f7a", "#d2eddc")
_AXIS_MINOR = ("#2f8f4e", "#c9e8c6")
_AMERICAN = ("#7f9a2c", "#e1ebb8")


def _allied_minor(name: str, *other_names: str, has_list: bool = True) -> Nation:
    return Nation(name, *_ALLIED_MINOR, "allied", other_names, ("allied-minor",), has_list, "Allied Minor")


def _axis_minor(name: str, *other_names: str) -> Nation:
    return Nation(name, *_AXIS_MINOR, "axis", other_names, ("axis-minor",), chapter="Axis Minor")


def _dominion(name: str, *other_names: str) -> Nation:
    return Nation(name, *_BRITISH, "allied", other_names, ("british", "commonwealth"), has_list=False)


def _in_korea(name: str, colors: tuple[str, str], *other_names: str, has_list: bool = True) -> Nation:
    shares = {"UN": ("commonwealth",), "Commonwealth": ()}.get(name, ("un",))
    return Nation(name, *colors, "allied", other_names, shares, has_list, "UN", korea=True)


NATIONS = {
    "german": Nation("German", "#4f8fcb", "#cfe2f3", "axis", ("germany", "germans")),
    "russian": Nation("Russian", "#b9791f", "#f0dcb9", "allied", ("russia", "russians", "soviet", "ussr")),
    "american": Nation("American", *_AMERICAN, "allied", ("america", "americans", "us", "usa", "usmc"), ("un",)),
    "british": Nation("British", *_BRITISH, "allied", ("britain", "uk"), ("commonwealth",)),
    "canadian": _dominion("Canadian", "canada", "canadians", "british~canadian"),
    "australian": _dominion("Australian", "australia", "australians", "british~australian"),
    "new-zealand": _dominion("New Zealand", "nz", "british~newzealand"),
    "anzac": _dominion("ANZAC", "british~anzac"),
    "italian": Nation("Italian", "#7d858e", "#dfe2e5", "axis", ("italy", "italians")),
    "japanese": Nation("Japanese", "#d1a800", "#fbf0a8", "axis", ("japan",)),
    "chinese": Nation("Chinese", "#8672c4", "#e2dcf5", "allied", ("china", "gmd", "chinese~gmd")),
    "french": Nation("French", "#2f6fd6", "#cddcfa", "allied", ("france", "vichy")),
    "free-french": Nation("Free French", "#2f6fd6", "#cddcfa", "allied", ("free france",), chapter="French"),
    "finnish": Nation("Finnish", "#6f98a6", "#e0ebee", "axis", ("finland", "finns")),
    "polish": _allied_minor("Polish", "poland", "poles"),
    "belgian": _allied_minor("Belgian", "belgium", "belgians"),
    "yugoslavian": _allied_minor("Yugoslavian", "yugoslavia", "yugoslav"),
    "danish": _allied_minor("Danish", "denmark", "danes"),
    "dutch": _allied_minor("Dutch", "netherlands", "holland"),
    "greek": _allied_minor("Greek", "greece", "greeks", has_list=False),
    "allied-minor": Nation("Allied Minor", *_ALLIED_MINOR, "allied", ("allied", "allied-minor-common")),
    "romanian": _axis_minor("Romanian", "romania", "romanians", "rumanian"),
    "hungarian": _axis_minor("Hungarian", "hungary", "hungarians"),
    "slovakian": _axis_minor("Slovakian", "slovakia", "slovak"),
    "croatian": _axis_minor("Croatian", "croatia", "croat"),
    "bulgarian": _axis_minor("Bulgarian", "bulgaria", "bulgarians"),
    "axis-minor": Nation("Axis Minor", *_AXIS_MINOR, "axis", ("axis", "axis-minor-common")),
    "un": _in_korea("UN", _AMERICAN, "united nations"),
    "commonwealth": _in_korea("Commonwealth", _BRITISH, "bcfk"),
    "south-korean": _in_korea("South Korean", ("#5d9e8f", "#d5ece4"), "south korea", "rok", "kfw-rok", has_list=False),
    "other-un": _in_korea("Other UN", ("#4a9fd8", "#d3eaf9"), "ounc", "kfw-ounc", has_list=False),
    "north-korean": Nation(
        "North Korean", "#b5532f", "#f4d6c6", "axis", ("north korea", "kpa", "kfw-kpa", "communist"), korea=True
    ),
}

LISTS = tuple(key for key, nation in NATIONS.items() if nation.has_list)


def nation_of(key: str) -> Nation:
    """The nation with that key, or a neutral one for a card that comes from elsewhere."""
    return NATIONS.get(key) or Nation(key.replace("-", " ").title(), "#7b8590", "#e2e5e9", "allied", has_list=False)


def chapter_of(key: str) -> str:
    """The section of Chapter H in which a nation's note numbers and letters are explained."""
    nation = nation_of(key)
    return nation.chapter or nation.name


def is_listed_for(card: VehicleType, nation: str) -> bool:
    """False for a type on a shared list that the listing gives only to others."""
    return not card.users or card.nation == nation or not {nation, *nation_of(nation).shares}.isdisjoint(card.users)


def uses(nation: str, card: VehicleType) -> bool:
    """Whether a nation finds this type under its own name."""
    return not {nation, *nation_of(nation).shares}.isdisjoint({card.nation, *card.users})


def _plain(text: str) -> str:
    return "".join(c for c in text.casefold() if c not in " .-_")


_BY_NAME = {_plain(name): key for key, nation in NATIONS.items() for name in (key, nation.name, *nation.other_names)}


def named_nation(text: str) -> str | None:
    """The key of the nation that `text` names, if it names one."""
    return _BY_NAME.get(_plain(text))


def find_nation(text: str) -> str:
    if key := named_nation(text):
        return key
    raise CardError(f'There is no nation "{text}" in the catalogue, which has {in_words(NATIONS)}.')
