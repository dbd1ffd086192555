"""The weapons that infantry aim at a vehicle (C13), and who has which on a date."""

from collections.abc import Sequence

from cards_data.dates import Period, When
from cards_data.frozen import frozen
from cards_data.gunnery import tables
from cards_data.gunnery.guns import Round, infantry_heat, solid_shot
from cards_data.nations import nation_of


@frozen
class LightWeapon:
    """A light anti-tank weapon, which needs a hit."""

    name: str
    to_hit: tuple[int, ...]
    """The Basic TH at each range from 0 to its longest."""
    shell: Round
    firepower: int
    """That of a hit on the IFT."""
    rule: str
    malfunction: int | None = None
    removal: int | None = None
    """Its X#. A weapon with neither number fires once."""
    repair: int | None = None
    backblast: bool = False

    @property
    def is_machine_gun(self) -> bool:
        """Then its firepower, its ROF and its normal range are those of its counter."""
        return self.shell.effect == "mg"


def _anti_tank_rifle(name: str, origin: str) -> LightWeapon:
    to_hit = tuple(number or 0 for number in tables.TO_HIT["vehicle", "black"][:13])
    return LightWeapon(name, to_hit, solid_shot("AP", "ATR", 0, origin), 1, "C13.2", malfunction=12, repair=1)


def _machine_gun(name: str, label: str, firepower: int) -> LightWeapon:
    """No MG harms armor beyond 16 hexes (A9.4)."""
    rows = (tables.TO_HIT["vehicle", "black"], *tables.SMALL_CALIBER.values())
    to_hit = tuple(sum(row[hexes] or 0 for row in rows) for hexes in range(17))
    return LightWeapon(name, to_hit, solid_shot("AP", label, 0), firepower, "A9.61", malfunction=12)


def _rocket(name: str, to_hit: tuple[int, ...], shell: str, firepower: int, removal: int, rule: str) -> LightWeapon:
    return LightWeapon(name, to_hit, infantry_heat(shell), firepower, rule, removal=removal, backblast=True)


_ROCKET = (11, 9, 8, 7, 4)
MOLOTOV_TO_KILL, CHARGE_TO_KILL = 6, 16
LIGHT_WEAPONS = {
    weapon.name: weapon
    for weapon in (
        LightWeapon("PF", (10, 8, 6, 4), infantry_heat("PF"), 16, "C13.3", backblast=True),
        LightWeapon("PFk", (10, 8), infantry_heat("PFk"), 12, "C13.3", backblast=True),
        _rocket("PSK", _ROCKET, "PSK", 12, 10, "C13.48"),
        _rocket("BAZ 43", _ROCKET, "BAZ 43", 8, 10, "C13.4"),
        _rocket("BAZ 44", _ROCKET, "BAZ 44, 45", 8, 11, "C13.4"),
        _rocket("BAZ 45", (11, 10, 9, 8, 6, 4), "BAZ 44, 45", 8, 11, "C13.4"),
        LightWeapon("PIAT", (11, 9, 7, 5), infantry_heat("PIAT"), 8, "C13.6", malfunction=10, repair=2),
        _anti_tank_rifle("ATR", ""),
        _anti_tank_rifle("ATR Russian", "Russian"),
        _anti_tank_rifle("ATR 20L", "Russian"),
        LightWeapon(
            "MOL-P", (10, 9, 8, 6, 4), Round("MOL", "flame", MOLOTOV_TO_KILL, 9), 4, "C13.5", malfunction=11, removal=12
        ),
        _machine_gun("MG", "MG", 4),
        _machine_gun(".50-cal", "12.7", 8),
    )
}
PANZERFAUSTS = ("PF", "PFk")

_ISSUED: tuple[tuple[str, str, str | None, str | None], ...] = (
    ("PF", "german", "1943-10", None),
    ("PF", "finnish", "1944-07", None),
    ("PF", "hungarian", "1944-06", None),
    ("PF", "romanian", "1944-03", None),
    ("PFk", "german", "1943-08", "1943-09"),
    ("PSK", "german", "1943-09", None),
    ("PSK", "finnish", "1944-07", None),
    ("BAZ 43", "american", "1942-11", "1943-12"),
    ("BAZ 44", "american", "1944-01", "1944-12"),
    ("BAZ 45", "american", "1945-01", None),
    ("BAZ 43", "free-french", "1943-12", "1943-12"),
    ("BAZ 44", "free-french", "1944-01", None),
    ("BAZ 45", "un", "1950-01", None),
    ("PIAT", "british", "1943-04", None),
    ("PIAT", "free-french", "1943-04", "1943-11"),
    ("ATR Russian", "russian", None, None),
    ("ATR Russian", "north-korean", None, None),
    *(("ATR", nation, None, None) for nation in ("german", "british", "finnish", "allied-minor", "axis-minor")),
    *(("ATR 20L", nation, None, None) for nation in ("finnish", "japanese", "italian", "dutch")),
    ("MOL-P", "russian", "1942-01", "1943-12"),
    ("ATMM", "german", "1944-01", None),
    ("ATMM", "romanian", "1943-07", None),
)
"""A weapon, who has it, and from when until when."""


def issued_to(nations: Sequence[str], when: When) -> dict[str, str]:
    """The light weapons and "ATMM" that these nations have on the date, each with the first of them that has it."""
    issued: dict[str, str] = {}
    for name, user, start, end in _ISSUED:
        users = (nation for nation in nations if user in (nation, *nation_of(nation).shares))
        if Period(start=start, end=end).covers(when) and (nation := next(users, None)):
            issued.setdefault(name, nation)
    return issued


def aerial_factor(lowest: int) -> int:
    """The Aerial AF that goes with an AFV's lowest AF (C7.12)."""
    return tables.up_to(lowest, {0: 0, 2: 1, 3: 2, 4: 3, 8: 4}) or 0
