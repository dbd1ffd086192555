"""The listing's type codes in words, and the broad groups that players browse by."""

from typing import TYPE_CHECKING

from cards_data.schema import VehicleType

if TYPE_CHECKING:
    from cards_data.ordnance.schema import CardType

GROUPS = ("Tanks", "Guns", "Half-tracks", "Cars", "AA", "Transport")

_CLASSES = {
    "Tt": ("tankette", "Tanks"),
    "aTt": ("amphibious tankette", "Tanks"),
    "LT": ("light tank", "Tanks"),
    "MT": ("medium tank", "Tanks"),
    "HT": ("heavy tank", "Tanks"),
    "HTt": ("heavy tankette", "Tanks"),
    "aLT": ("amphibious light tank", "Tanks"),
    "aMT": ("amphibious medium tank", "Tanks"),
    "AG": ("assault gun", "Guns"),
    "TD": ("tank destroyer", "Guns"),
    "AG/TD": ("assault gun / tank destroyer", "Guns"),
    "SPA": ("self-propelled artillery", "Guns"),
    "SPAtr": ("artillery truck", "Guns"),
    "SPAht": ("artillery half-track", "Half-tracks"),
    "TD/AA": ("anti-tank and AA gun", "AA"),
    "TDmc": ("anti-tank motorcycle", "Guns"),
    "TDtr": ("anti-tank truck", "Guns"),
    "SPDC": ("remote demolition vehicle", "Guns"),
    "ht": ("half-track", "Half-tracks"),
    "TDht": ("anti-tank half-track", "Half-tracks"),
    "AC": ("armored car", "Cars"),
    "AC/TD": ("anti-tank armored car", "Cars"),
    "SC": ("scout car", "Cars"),
    "AS": ("aerosled", "Cars"),
    "SPAA": ("self-propelled AA gun", "AA"),
    "AAht": ("AA half-track", "AA"),
    "AAtr": ("AA truck", "AA"),
    "AATt": ("AA tankette", "AA"),
    "AAMT": ("AA tank", "AA"),
    "AAAC": ("AA armored car", "AA"),
    "AAh-d": ("horse-drawn AA cart", "AA"),
    "aAPC": ("amphibious armored carrier", "Transport"),
    "aPC": ("amphibious carrier", "Transport"),
    "APC": ("armored carrier", "Transport"),
    "PC": ("carrier", "Transport"),
    "tr": ("truck", "Transport"),
    "atr": ("amphibious truck", "Transport"),
    "htMC": ("half-track motorcycle", "Transport"),
}
CLASS_CODES = tuple(_CLASSES)
ORDNANCE = "Ordnance"
"""The group of every Gun. "Guns" is the self-propelled ones."""
GUN_CLASSES = {
    "AT": "anti-tank gun",
    "INF": "infantry gun",
    "ART": "artillery",
    "AA": "AA gun",
    "MTR": "mortar",
    "RCL": "recoilless gun",
}


def _entry(card: "CardType") -> tuple[str, str | None]:
    if not isinstance(card, VehicleType):
        return GUN_CLASSES[card.type], ORDNANCE
    if card.movement is None:
        return "fixed gun", "Guns"
    # A trailing v marks a special variant of the class, such as a flame tank.
    return _CLASSES.get((card.type or "").removesuffix("v"), ("vehicle", None))


def class_name(card: "CardType") -> str:
    """The type's class in words, such as "medium tank"."""
    return _entry(card)[0]


def group_of(card: "CardType") -> str | None:
    return _entry(card)[1]
