"""The attack helper and the reference pages."""

from dataclasses import replace

import pytest

from tests.tracker.coh.test_cap_track import EVERY_EDITION, Play, by_edition
from tracker.coh.attack import Attack, ways, work_out
from tracker.coh.editions import EDITIONS
from tracker.coh.views.attack import attack_view
from tracker.coh.views.reference import reference_pages

SHOT = Attack(firepower=4, defence=12)


@pytest.mark.parametrize("edition", ["atb-sos", "atb1"])
def test_red_firepower_against_the_flank_of_a_tank_next_door(edition):
    view = attack_view(replace(SHOT, kind="adjacent", other_colour=True), Play(edition).german)
    assert [(odds.hit, odds.destroy) for odds in view.odds] == [
        ("Hits on 9+ · 28%", "Cannot destroy"),
        ("Hits on 8+ · 42%", "Destroys on 12 · 3%"),
        ("Hits on 7+ · 58%", "Destroys on 11+ · 8%"),
    ]
    assert view.working == ("Attack 3: FP 4 + 3 adjacent, halved and rounded down", "Defence 12: DR 12")


@pytest.mark.parametrize(
    ("edition", "changes", "to_hit"),
    by_edition(
        ({}, 8, 8, 8, 8),
        ({"kind": "adjacent"}, 5, 5, 5, 5),
        ({"kind": "long", "terrain": 1}, 11, 11, 11, 11),
        ({"supporters": 2, "modifier": -1}, 7, 7, 7, 7),
        ({"kind": "close", "terrain": 2, "wall": "wall"}, 6, 6, 6, 6),
        ({"kind": "close", "weak_up_close": True}, 10, 10, 10, 10),
        ({"kind": "close", "terrain": 2, "vehicle": True}, 6, 6, 6, 4),
    ),
)
def test_what_all_editions_share(edition, changes, to_hit):
    assert work_out(replace(SHOT, **changes), EDITIONS[edition]).to_hit == to_hit


@pytest.mark.parametrize(
    ("changes", "to_hit"),
    [
        # For atb1, atb-sos, sos1, 2nd and 3rd.
        ({"other_colour": True}, [10, 10, 8, 8, 8]),
        ({"other_colour": True, "kind": "close"}, [8, 8, 4, 4, 4]),
        ({"wall": "wall", "terrain": 1}, [10, 10, 9, 10, 10]),
        ({"wall": "mortar"}, [9, 9, 8, 8, 8]),
        ({"kind": "mines", "terrain": 1, "mine_number": 6}, [5, 5, 6, 8, 6]),
        ({"kind": "mines", "other_colour": True}, [8, 8, None, 8, None]),
    ],
)
def test_what_awakening_the_bear_does_differently(changes, to_hit):
    found = (work_out(replace(SHOT, **changes), EDITIONS[key]) for key in ("atb1", "atb-sos", "sos1", "2nd", "3rd"))
    assert [each and each.to_hit for each in found] == to_hit


def test_the_odds_of_two_dice():
    assert [ways(number) for number in range(1, 14)] == [36, 36, 35, 33, 30, 26, 21, 15, 10, 6, 3, 1, 0]
    odds = attack_view(Attack(firepower=10, defence=13), Play().german).odds
    assert [each.hit for each in odds] == ["Hits on 3+ · 97%", "Always hits", "Always hits"]


def test_no_odds_are_given_for_numbers_that_only_the_counters_have():
    view = attack_view(Attack(kind="mines"), Play().german)
    assert (view.odds, view.working) == ((), ("Tap the number on the mine counter.",))
    assert "Unconfirmed" in view.notes[0]


@EVERY_EDITION
def test_each_pile_has_20_hit_counters_and_doubts_are_owned(edition):
    hits, _ = reference_pages(EDITIONS[edition])
    foot, vehicles, _ = hits.tables
    assert [sum(int(row[1]) for row in pile.rows) for pile in (foot, vehicles)] == [20, 20]
    assert vehicles.rows[1][3].endswith("−3, blue −5" if edition == "3rd" else "−2, blue −3")
    assert ("Unconfirmed" in hits.note) == (edition not in ("2nd", "3rd"))
