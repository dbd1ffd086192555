"""The nations, and the lists of vehicles that each draws on. A list is a file of its name in `vehicles/`."""

from colorsys import hls_to_rgb, rgb_to_hls
from typing import TYPE_CHECKING, Literal

from cards_data.base import CardError, in_words
from cards_data.frozen import frozen

if TYPE_CHECKING:
    from cards_data.ordnance.schema import CardType

Camp = Literal["axis", "allied"]


@frozen
class Nation:
    name: str
    color: str
    camp: Camp
    """In Korea the North counts as "axis": all that matters is who faces whom."""
    other_names: tuple[str, ...] = ()
    shares: tuple[str, ...] = ()
    """The lists that it uses besides its own."""
    has_list: bool = True
    chapter: str = ""
    """The section of Chapter H that has its notes, if that is not named for the nation."""
    korea: bool = False

    @property
    def tint(self) -> str:
        """A pale ground of the same hue, on which black text reads well."""
        return "#" + bytes(round(255 - (255 - channel) * 0.3) for channel in bytes.fromhex(self.color[1:])).hex()

    @property
    def dark_tint(self) -> str:
        """The same for the dark theme. Browns and yellows are nearly grey there, since amber is a warning."""
        hue, _, saturation = rgb_to_hls(*(channel / 255 for channel in bytes.fromhex(self.color[1:])))
        most = 0.1 if 15 / 360 < hue < 62 / 360 else 0.4
        return "#" + bytes(round(255 * each) for each in hls_to_rgb(hue, 0.25, min(most, saturation))).hex()


def _allied_minor(name: str, color: str, *other_names: str, has_list: bool = True) -> Nation:
    return Nation(name, color, "allied", other_names, ("allied-minor",), has_list, "Allied Minor")


def _axis_minor(name: str, color: str, *other_names: str) -> Nation:
    return Nation(name, color, "axis", other_names, ("axis-minor",), chapter="Axis Minor")


def _dominion(name: str, color: str, *other_names: str) -> Nation:
    return Nation(name, color, "allied", other_names, ("british", "commonwealth"), has_list=False)


def _un_member(name: str, color: str, *other_names: str) -> Nation:
    return Nation(name, color, "allied", other_names, ("un",), has_list=False, chapter="UN", korea=True)


NATIONS = {
    "german": Nation("German", "#4f8fcb", "axis", ("germany", "germans")),
    "russian": Nation("Russian", "#c47a10", "allied", ("russia", "russians", "soviet", "ussr")),
    "american": Nation("American", "#85a314", "allied", ("america", "americans", "us", "usa", "usmc"), ("un",)),
    "british": Nation("British", "#b89646", "allied", ("britain", "uk"), ("commonwealth",)),
    "canadian": _dominion("Canadian", "#c2604a", "canada", "canadians", "british~canadian"),
    "australian": _dominion("Australian", "#a39a1e", "australia", "australians", "british~australian"),
    "new-zealand": _dominion("New Zealand", "#77785e", "nz", "british~newzealand"),
    "anzac": _dominion("ANZAC", "#b0803c", "british~anzac"),
    "italian": Nation("Italian", "#7d858e", "axis", ("italy", "italians")),
    "japanese": Nation("Japanese", "#e8c400", "axis", ("japan",)),
    "chinese": Nation("Chinese", "#8672c4", "allied", ("china", "gmd", "chinese~gmd")),
    "french": Nation("French", "#3a55d9", "allied", ("france", "vichy")),
    "free-french": Nation("Free French", "#6a5fe0", "allied", ("free france",), chapter="French"),
    "finnish": Nation("Finnish", "#6fa3b0", "axis", ("finland", "finns")),
    "polish": _allied_minor("Polish", "#d0506a", "poland", "poles"),
    "belgian": _allied_minor("Belgian", "#c9a227", "belgium", "belgians"),
    "yugoslavian": _allied_minor("Yugoslavian", "#a85a8c", "yugoslavia", "yugoslav"),
    "danish": _allied_minor("Danish", "#d1483f", "denmark", "danes"),
    "dutch": _allied_minor("Dutch", "#ec7d1c", "netherlands", "holland"),
    "greek": _allied_minor("Greek", "#22a5c9", "greece", "greeks", has_list=False),
    "swedish": Nation("Swedish", "#2f78b5", "allied", ("sweden", "swedes"), has_list=False),
    "allied-minor": Nation("Allied Minor", "#4fae86", "allied", ("allied", "allied-minor-common")),
    "romanian": _axis_minor("Romanian", "#6da832", "romania", "romanians", "rumanian"),
    "hungarian": _axis_minor("Hungarian", "#1f9a8c", "hungary", "hungarians"),
    "slovakian": _axis_minor("Slovakian", "#5f7fa8", "slovakia", "slovak"),
    "croatian": _axis_minor("Croatian", "#a65d5d", "croatia", "croat"),
    "bulgarian": _axis_minor("Bulgarian", "#5c8a5a", "bulgaria", "bulgarians"),
    "axis-minor": Nation("Axis Minor", "#2f9a48", "axis", ("axis", "axis-minor-common")),
    "un": Nation("UN", "#6e9b3d", "allied", ("united nations",), ("commonwealth",), korea=True),
    "commonwealth": Nation("Commonwealth", "#a88a4f", "allied", ("bcfk",), chapter="UN", korea=True),
    "south-korean": _un_member("South Korean", "#4d9e8f", "south korea", "rok", "kfw-rok"),
    "other-un": _un_member("Other UN", "#4a9fd8", "ounc", "kfw-ounc"),
    "north-korean": Nation("North Korean", "#b5532f", "axis", ("north korea", "kpa", "kfw-kpa"), korea=True),
    "communist-chinese": Nation(
        "Communist Chinese", "#c23b52", "axis", ("cpva", "cvpa", "kfw-cpva"), has_list=False, korea=True
    ),
}

LISTS = tuple(key for key, nation in NATIONS.items() if nation.has_list)
GUN_LISTS = tuple(key for key in NATIONS if key in (*LISTS, "greek", "swedish", "communist-chinese") and key != "dutch")
"""The lists of Guns, each a file in `ordnance/lists/`. The Dutch have only shared ones."""


def nation_of(key: str) -> Nation:
    """The nation with that key, or a neutral one for a card that comes from elsewhere."""
    return NATIONS.get(key) or Nation(key.replace("-", " ").title(), "#7b8590", "allied", has_list=False)


def by_camp() -> dict[str, dict[str, str]]:
    """Each nation's name by its key, in the groups that players choose from."""
    groups: dict[str, dict[str, str]] = {"Axis": {}, "Allies": {}, "Korea": {}}
    for key, nation in NATIONS.items():
        camp = "Axis" if nation.camp == "axis" else "Allies"
        groups["Korea" if nation.korea else camp][key] = nation.name
    return groups


def chapter_of(key: str) -> str:
    """The section of Chapter H in which a nation's note numbers and letters are explained."""
    nation = nation_of(key)
    return nation.chapter or nation.name


def is_listed_for(card: "CardType", nation: str) -> bool:
    """False for a type on a shared list that the listing gives only to others."""
    return not card.users or card.nation == nation or not {nation, *nation_of(nation).shares}.isdisjoint(card.users)


def uses(nation: str, card: "CardType") -> bool:
    """Whether a nation finds this type under its own name."""
    return not {nation, *nation_of(nation).shares}.isdisjoint({card.nation, *card.users})


def wearing(card: "CardType", user: str | None) -> str:
    """Whose symbol and color a card has in the hands of a nation: that nation's, if the type is one that it uses."""
    return user if user and uses(user, card) else card.nation


def _plain(text: str) -> str:
    return "".join(c for c in text.casefold() if c not in " .-_")


_BY_NAME = {_plain(name): key for key, nation in NATIONS.items() for name in (key, nation.name, *nation.other_names)}


def named_nation(text: str) -> str | None:
    """The key of the nation that `text` names, if it names one."""
    return _BY_NAME.get(_plain(text))


def side_nation(name: str) -> str | None:
    """The nation that a side is named for. A side that is called just "Axis" or "Allied" is no minor power."""
    return None if _plain(name) in ("axis", "allied") else named_nation(name)


def find_nation(text: str) -> str:
    """The key of the nation with this name. Raises CardError if there is none."""
    if key := named_nation(text):
        return key
    raise CardError(f'There is no nation "{text}" in the catalogue, which has {in_words(NATIONS)}.')
