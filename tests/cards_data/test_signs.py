"""A card's figures read like its counter."""

from typing import get_args

import pytest

from cards_data import all_cards, find_card
from cards_data.dates import When
from cards_data.ordnance.catalogue import all_guns
from cards_data.signs import REACH, Frame, Mark, plain_words, sign_of
from tracker.asl.views.card_type import type_view
from tracker.games.glossary import explained


def slots(name):
    return {slot.caption: slot for slot in type_view(find_card(name), When("1943-07")).slots}


@pytest.mark.parametrize(
    ("name", "caption", "mark", "words"),
    [
        ("PzKpfw IIIL", "ROF", Mark("2", "box"), ""),
        ("PzKpfw IVH", "Hull", Mark("8", "circle"), "front"),
        ("PzKpfw IVH", "Hull", Mark("3", "box", joined=True), "side"),
        ("Marder II", "Hull", Mark("", "star"), ""),
        ("PzKpfw VIE", "Move", Mark("12", "oval", red=True), "red MP"),
        ("PSW 234/1", "Move", Mark("33", "wheel"), "armored car"),
        ("SPW 251/1", "Move", Mark("16", "wheel-and-oval"), "half-tracked"),
        ("BA-20", "Move", Mark("21", "two-wheels"), "truck"),
        ("british/Sherman II(a)", "Survival", Mark("CS 5", red=True), "red"),
        ("SU-152", "Breakdown", Mark("10", "circle", joined=True), "Low Ammo"),
        ("Wespe", "Main armament", Mark("105", overlined=True), "no AP"),
        ("british/Matilda II", "Main armament", Mark("40L", underlined=True), "no HE"),
        ("PzKpfw IVH", "Traverse", Mark("", "ring"), "fast"),
        ("PzKpfw VG", "Traverse", Mark("", "square"), "slow"),
        ("T-34 M41", "Traverse", Mark("", "thick-square"), "restricted"),
        ("PzKpfw IB", "Traverse", Mark("", "cornerless-square"), "one-man"),
    ],
)
def test_a_sign_stands_beside_its_words(name, caption, mark, words):
    assert mark in slots(name)[caption].marks and words in slots(name)[caption].detail


def test_every_sign_keeps_to_its_place_and_differs_from_the_rest_in_black_and_white():
    marks = [Mark("12", frame) for frame in get_args(Frame)]
    marks += [Mark("12", red=True), Mark("12", overlined=True), Mark("12", underlined=True)]
    signs = [sign_of(mark, 1) for mark in marks]
    assert len({sign.traces for sign in signs}) == len(marks)
    for sign in signs:
        assert all(0 <= x <= sign.width and abs(y) <= REACH for trace in sign.traces for x, y in trace.points)


def test_every_type_has_twelve_places_and_its_size_in_the_tenth():
    for card in (*all_cards()[::9], *all_guns()[::9]):
        found = type_view(card, When()).slots
        assert len(found) == 12 and (found[1].caption, found[9].caption) == ("ROF", "Size")
        assert "None" not in " ".join(plain_words(slot.marks) + slot.detail for slot in found)


def test_the_kv_2_is_not_called_non_turreted():
    view = type_view(find_card("KV-2"), When())
    assert "Turret" in slots("KV-2") and "non-turreted" not in str((view.slots, view.figures, view.listing))


def test_the_paper_size_is_no_ammunition():
    assert not explained("Cards PDF A4 Letter", "asl") and explained("A4 Depleted", "asl")
