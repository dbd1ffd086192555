import pytest

from tests.support.table import Table
from tracker import GameError
from tracker.asl.actions import counters, scenario, set_track
from tracker.asl.actions.add_pieces import AddVehicles, NewVehicle
from tracker.asl.model import force
from tracker.asl.rules.points import victory_points
from tracker.asl.views import menus
from tracker.asl.views.force_summary import glance
from tracker.coh.commands import NextRound
from tracker.core.state import EVERYTHING


def test_a_row_has_only_the_tracks_that_apply_in_the_order_of_the_card():
    table = Table.of([(1, "PzKpfw IVH"), (1, "Opel 6700"), (1, "SPW 251/1")], [(1, "IS-2"), (1, "M4/76")])
    assert " ".join(table.row("PzKpfw IVH A")) == "MA BMG CMG AAMG APCR Smoke sD Schuerzen Leader Mobility Crew"
    assert " ".join(table.row("IS-2 A")) == "MA BMG CMG RMG Low Ammo Leader Mobility Crew"
    assert " ".join(table.row("M4/76(a) A")) == "MA BMG CMG AAMG APCR Smoke sM Gyro Leader Mobility Crew"
    assert list(table.status("Opel 6700 (Blitz) A")) == [
        "mobility",
        "abandoned",
        "captured",
        "passengers",
        "infantry_leader",
        "towing",
        "fate",
    ]
    assert table.row("SPW 251/1 A") == {"MA": "AAMG 3", "Leader": "–", "Mobility": "ok", "Crew": "ok", "Aboard": "–"}


def test_an_mg_that_is_the_ma_is_one_track_under_either_name():
    table = Table.of([(1, "SPW 251/1")])
    table.set("SPW 251/1 A", "aamg", "malfunctioned")
    assert table.status("SPW 251/1 A")["ma"] == "malfunctioned"


def test_the_iiil_offers_its_aamg_on_e_and_f_only():
    table = Table.of([(7, "PzKpfw IIIL")])
    assert [letter for letter in "ABCDEFG" if "AAMG" in table.row(f"PzKpfw IIIL {letter}")] == ["E", "F"]
    with pytest.raises(GameError, match="only E and F may have one"):
        table.set("PzKpfw IIIL A", "aamg", "ok")


def test_elsewhere_an_optional_weapon_is_switched_on_for_each_vehicle():
    table = Table.of([(2, "PzKpfw IVH")])
    assert table.set("PzKpfw IVH A", "aamg", "ok") == "PzKpfw IVH A: AAMG fitted"
    assert (table.row("PzKpfw IVH A")["AAMG"], table.status("PzKpfw IVH B")["aamg"]) == ("2", "absent")


def test_a_seventh_vehicle_is_g_and_starts_a_second_card():
    table = Table.of(russian=[(6, "T-34 M43"), (1, "T-70")])
    table.do(AddVehicles.some(1, "T-34 M43", table.side("Russian")))
    assert [(card.title, "".join(row.letter for row in card.rows)) for card in table.cards()] == [
        ("T-34 M43 (1 of 2)", "ABCDEF"),
        ("T-34 M43 (2 of 2)", "G"),
        ("T-70", "A"),
    ]


def test_players_take_whichever_counters_are_in_the_tray():
    table = Table.of()
    tray = [NewVehicle(letter=letter) for letter in ("f", "AA", None, "A")]
    table.do(AddVehicles(card="T-70", side=table.side("Russian"), vehicles=tray))
    assert [row.letter for row in table.cards()[0].rows] == ["A", "B", "F", "AA"]


def test_relettering_keeps_the_status_and_swaps_with_a_taken_letter():
    table = Table.of(russian=[(2, "T-70")])
    table.set("T-70 A", "mobility", "bogged")
    assert table.do(counters.Reletter(vehicle=table.vehicle("T-70 A").id, letter="b")) == "T-70 A swapped with B"
    assert [table.status(f"T-70 {letter}")["mobility"] for letter in "AB"] == ["mobile", "bogged"]


def test_a_captured_type_serves_both_sides_with_letters_of_its_own():
    table = Table.of([(1, "PzKpfw IVH"), (1, "T-34 M43")], [(2, "T-34 M43")])
    table.do(counters.MoveVehicles(vehicles=[table.vehicle("T-34 M43 C").id], side=table.side("German")))
    assert [(card.side, card.title, [row.letter for row in card.rows]) for card in table.cards()] == [
        ("German", "PzKpfw IVH", ["A"]),
        ("German", "T-34 M43", ["A", "C"]),
        ("Russian", "T-34 M43", ["B"]),
    ]


def test_a_removed_vehicle_comes_back_whole_with_undo():
    table = Table.of([(1, "PzKpfw VG")])
    table.set("PzKpfw VG A", "leader", "10-2")
    before = table.game
    table.do(counters.RemoveVehicles(vehicles=[table.vehicle("PzKpfw VG A").id]))
    assert table.cards() == []
    assert table.undo() == "PzKpfw VG A removed"
    assert table.game == before


def test_elite_is_the_side_s_unless_the_card_or_the_vehicle_says_otherwise():
    table = Table.of([(2, "PzKpfw IVH"), (1, "StuG IIIG")])

    def apcr():
        return [table.row(name)["APCR"] for name in ("PzKpfw IVH A", "PzKpfw IVH B", "StuG IIIG A")]

    table.do(scenario.SetSideElite(side=table.side("German"), elite=True))
    assert apcr() == ["A4", "A4", "A5"]
    table.do(scenario.SetCardElite(side=table.side("German"), card="german/pzkpfw-ivh", elite=False))
    assert apcr() == ["A3", "A3", "A5"]
    table.do(scenario.SetVehicleElite(vehicle=table.vehicle("PzKpfw IVH B").id, elite=True))
    assert apcr() == ["A3", "A4", "A5"]
    assert [row.remark for row in table.cards()[0].rows] == ["", "elite"]


def test_changing_the_date_hides_tracks_but_discards_no_value():
    table = Table.of([(1, "PzKpfw IVH")])
    table.set("PzKpfw IVH A", "ammo.A", "depleted")
    table.set("PzKpfw IVH A", "schuerzen", "fitted")
    table.do(scenario.SetDate(date="1941-06"))
    assert not {"ammo.A", "schuerzen"} & set(table.status("PzKpfw IVH A"))
    assert table.cards()[0].warning == "Not in service in June 1941"
    table.do(scenario.SetDate(date="1943-07"))
    assert table.status("PzKpfw IVH A").items() >= {"ammo.A": "depleted", "schuerzen": "fitted"}.items()


def test_crew_troubles_share_a_box_but_not_a_track():
    table = Table.of(russian=[(1, "T-70")])
    for track, value in (("stun", "+1"), ("shock", "uk"), ("abandoned", "yes")):
        table.set("T-70 A", track, value)
    assert table.row("T-70 A")["Crew"] == "Stun +1 · UK · Abandoned"


def test_a_glance_shows_only_what_is_wrong_and_the_worst_first():
    table = Table.of([(1, "PzKpfw IVH")])
    for track, value in (("leader", "9-1"), ("schuerzen", "fitted"), ("aamg", "ok")):
        table.set("PzKpfw IVH A", track, value)
    assert glance(table.vehicle("PzKpfw IVH A")).troubles == ()
    table.set("PzKpfw IVH A", "ma", "malfunctioned")
    table.set("PzKpfw IVH A", "mobility", "immobilized")
    assert glance(table.vehicle("PzKpfw IVH A")).troubles == ("Immobilized", "MA malf")
    table.set("PzKpfw IVH A", "fate", "burning")
    assert glance(table.vehicle("PzKpfw IVH A")).troubles == ("Burning wreck",)


def test_the_t34_85_s_dischargers_work_once():
    table = Table.of(russian=[(1, "T-34/85")])
    table.set("T-34/85 A", "sD", "used")
    assert table.row("T-34/85 A")["sD"] == "Used"


def test_a_type_is_offered_first_to_the_side_of_its_nation():
    sight = Table.of(russian=[(1, "T-70")]).game.seen_by(EVERYTHING)
    assert [choice.title for choice in menus.add_choices(sight, force.cards_in(sight)[0])] == [
        "Russian",
        "German",
        "Russian, hidden",
    ]


def test_victory_points():
    table = Table.of([(1, "PzKpfw VG"), (1, "Opel 6700"), (1, "SPW 251/1")])

    def points():
        return [victory_points(each) for each in force.vehicles(table.game.seen_by(EVERYTHING))]

    assert points() == [8, 1, 5]
    table.set("PzKpfw VG A", "leader", "9-2")
    table.set("SPW 251/1 A", "ma", "malfunctioned")
    assert points() == [11, 1, 4]


def test_setting_a_track_to_what_it_is_makes_no_step():
    table = Table.of(russian=[(1, "T-70")])
    assert table.set("T-70 A", "ma", "ok") is None
    assert table.next_label("undo") is None


@pytest.mark.parametrize(
    ("track", "value", "cause"),
    [
        ("ma", "broken", "it is ok, malfunctioned or disabled"),
        ("gyro", "yes", 'no track "gyro". It has ma, bmg'),
        ("ammo.A", "depleted", 'no track "ammo.A" in January 1945'),
        ("ammo.S", "depleted", 'no track "ammo.S"'),
        ("sD", "used", "never runs out"),
        ("bmg", "absent", "cannot be"),
    ],
)
def test_nonsense_on_a_track_is_refused_with_its_cause(track, value, cause):
    table = Table.of([(1, "PzKpfw IVH")], date="1945-01")
    with pytest.raises(GameError, match=cause):
        table.set("PzKpfw IVH A", track, value)


def test_a_track_that_a_trailer_hides_is_not_blamed_on_the_date():
    with pytest.raises(GameError, match=r'no track "low_ammo"\. It has'):
        Table.of([(1, "SdKfz 7/1")]).set("SdKfz 7/1 A", "low_ammo", "yes")


def test_other_nonsense_is_refused_and_changes_nothing():
    table = Table.of([(1, "PzKpfw IVH")])
    before, german, tank = table.game, table.side("German"), table.vehicle("PzKpfw IVH A").id
    for command, cause in [
        (AddVehicles.some(1, "Maus", german), 'no vehicle "Maus"'),
        (
            AddVehicles(card="PzKpfw IVH", side=german, vehicles=[NewVehicle(letter="a")]),
            "already a PzKpfw IVH A",
        ),
        (AddVehicles(card="T-70", side=german, vehicles=[NewVehicle(id=tank)]), "already been added"),
        (counters.Reletter(vehicle=tank, letter="ABC"), "one or two letters"),
        (set_track.SetTrack(vehicle="0" * 16, track="ma", value="ok"), "no longer in the game"),
        (scenario.RenameSide(side=german, name="russian"), "Both sides"),
        (scenario.RenameSide(side=german, name="Table"), "what both sides see"),
        (scenario.RenameSide(side=german, name=" "), "needs a name"),
        (scenario.RenameSide(side=german, name="a\x00b"), "control characters"),
        (scenario.SetDate(date="1944-00"), "no month 00"),
        (NextRound(), "belongs to Conflict of Heroes"),
    ]:
        with pytest.raises(GameError, match=cause):
            table.do(command)
    assert (table.game, table.history()) == (before, [])


def test_a_game_is_frozen():
    game = Table.of([(1, "PzKpfw IVH")]).game
    with pytest.raises(TypeError):
        game.layers["table"]["game"]["name"] = "Changed"
