"""A large scenario: 11 types and 28 vehicles, a few turns in."""

from tests.support.table import Table
from tracker.asl.actions.clock import SetFirstPlayer, next_rally
from tracker.asl.actions.counters import SetEntry
from tracker.asl.model.sides import clock_of
from tracker.core.state import TABLE

GERMAN = [(4, "PzKpfw IVH"), (1, "PzKpfw IIIN"), (1, "PzKpfw VG"), (2, "StuG IIIG"), (4, "SPW 251/1"), (1, "Marder II")]
RUSSIAN = [(6, "T-34 M43"), (3, "SU-122"), (2, "SU-152"), (2, "T-70"), (2, "ZIS-5")]
TROUBLES = [
    ("T-34 M43 A", "mobility", "immobilized"),
    ("T-34 M43 A", "cmg", "malfunctioned"),
    ("T-34 M43 B", "mobility", "bogged"),
    ("T-34 M43 D", "fate", "wreck"),
    ("T-34 M43 E", "ammo.A", "depleted"),
    ("T-34 M43 F", "shock", "shock"),
    ("SU-122 B", "ma", "malfunctioned"),
    ("SU-122 C", "fate", "burning"),
    ("ZIS-5 A", "passengers", "squad"),
    ("PzKpfw IVH B", "ammo.s", "depleted"),
    ("PzKpfw IVH B", "schuerzen", "fitted"),
    ("PzKpfw IVH C", "leader", "9-2"),
    ("PzKpfw IVH C", "schuerzen", "fitted"),
    ("PzKpfw IVH D", "stun", "+1"),
    ("PzKpfw VG A", "ma", "disabled"),
    ("SPW 251/1 B", "towing", "gun"),
]


def big_force():
    table = Table.of(GERMAN, RUSSIAN, "1944-07")
    table.do(SetFirstPlayer(side=table.side("German")))
    for trouble in TROUBLES:
        table.set(*trouble)
    table.do(SetEntry(vehicles=tuple(table.vehicle(f"StuG IIIG {letter}").id for letter in "AB"), turn=5))
    table.do(next_rally(clock_of(table.game.seen_by(TABLE))))
    return table.game
