"""The table of counters' pictures, against the catalogue, the reference listings and real saves."""

import csv
import re
from functools import cache
from importlib.resources import files

import pytest

from cards_data.ordnance.schema import GunType
from tests.support.listings import TABLES, bare
from tests.support.lists import every_type
from tests.support.references import LISTINGS, SAMPLES, needs_listings, needs_samples
from tracker.asl.model.pieces import possible_values
from tracker.imports.counters import order_of
from tracker.imports.naming import Finder
from tracker.imports.pictures import look_of, stem_of
from tracker.imports.vsav import Save, SavedPiece, read_save

FOLDERS = {"japanese": "ja", "allied": "al", "axis": "ax", "un": "kw", "communist": "kw"}
NO_CARD = {"pzmaus", "mdozer", "m3a3", "m5mmg", "m5hmg", "seml402", "jaar200lb"}
"""Named counters of types that Chapter H does not list for that nation, and the back of the coastal turret."""


@cache
def listed():
    """Each counter's row, by its folder and picture."""
    found = {}
    for table in TABLES:
        with (LISTINGS / "chapter-h" / f"{table}_vehicles.csv").open(encoding="utf-8") as file:
            rows = [row for row in csv.DictReader(file) if row["piece"] and "Generic" not in row["name"]]
        for row in rows:
            for stem in (each.partition("@")[0].casefold() for each in row["piece"].split("|")):
                found.setdefault(
                    (
                        stem[:2] if stem[:2] in ("ss", "hu") and table != "british" else FOLDERS.get(table, table[:2]),
                        stem,
                    ),
                    row,
                )
    return found


def pictured_mgs(row):
    """The FP of the bow, coaxial and AA MGs in a counter's picture."""
    if given := re.search(r"mgs=([^|@]*)", row["overrides"]):
        cells = re.sub(r"<sup>.*?</sup>|[\[<]\*[\]>]| ", "", given[1]).split("/")
    else:
        cells = [bare(re.sub("<sup>.*?</sup>", "", row[column])) for column in ("bmg", "cmg", "aamg")]
    figures = [re.match(r"([0-9]+)(?:[x×]([0-9]))?", cell) for cell in (*cells, "", "")[:3]]
    return [int(each[1]) * int(each[2] or 1) if each else 0 for each in figures]


def fitted_mgs(entry):
    shown = dict(entry.tracks)
    states = (state for mode in entry.card.modes for state in mode.states if shown.get(mode.id) == state.id)
    guns = [
        gun
        for gun in entry.card.in_states(states).weapons
        if gun.kind == "mg" and (gun.id in shown or not gun.optional)
    ]
    return [sum(gun.firepower for gun in guns if gun.mount == mount) for mount in ("bow", "coaxial", "aa")]


def entry_for(finder, counter):
    (entry,) = order_of(Save((counter,), False, False), finder).entries
    return entry


def test_every_look_is_of_a_card_that_can_show_it():
    cards = {card.id: card for card in every_type()}
    for row in csv.DictReader(files("tracker.imports").joinpath("pictures.csv").read_text("utf-8").splitlines()):
        look = look_of(row["pictures"].split("|")[0])
        assert look.card == row["card"] and look.card in cards
        assert not look.shows or set(look.shows) <= possible_values(cards[look.card]), look


@pytest.mark.slow
@needs_samples
@needs_listings
@pytest.mark.parametrize("name", ["german", "ss", "french", "hungarian"])
def test_every_counter_of_the_displays_has_the_mgs_of_its_picture(name):
    finder, checked = Finder(every_type()), 0
    for counter in read_save((SAMPLES / f"all-{name}.vsav").read_bytes(), name).pieces:
        if counter.drives and (entry := entry_for(finder, counter)).card:
            row = listed()[counter.picture[:2], stem_of(counter.picture)]
            assert fitted_mgs(entry) == pictured_mgs(row), counter.picture
            checked += 1
    assert checked > 30


@pytest.mark.slow
@needs_listings
def test_every_named_counter_of_the_listings_has_a_card_and_the_optional_mgs_of_its_picture():
    finder, unmatched, wrong = Finder(every_type()), set(), set()
    for (folder, stem), row in listed().items():
        entry = entry_for(finder, SavedPiece("A new name", f"{folder}/veh/{stem}.svg", "", "", True))
        if not entry.card or isinstance(entry.card, GunType):
            unmatched.add(stem)
        elif any(gun.optional for gun in entry.card.weapons) and fitted_mgs(entry) != pictured_mgs(row):
            wrong.add(stem)
    assert unmatched == NO_CARD
    assert wrong == {"aljeep2"}  # Its name says that it has the AAMG, which its picture omits.
