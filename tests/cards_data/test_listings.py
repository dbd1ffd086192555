"""The catalogue against the reference listings. Every deliberate difference is here, with its reason."""

import re
from collections import defaultdict

import pytest

from cards_data import all_cards, find_card
from cards_data.catalogue import cards_of, of_nation
from cards_data.dates import When
from cards_data.nations import named_nation
from cards_data.resolve import resolve
from tests.support.listings import TABLES, as_listed, bare, records, report, rows, squashed, written_back
from tests.support.references import LISTINGS, needs_listings

pytestmark = needs_listings

# Why a card differs from its row, in which columns, and what it says there instead.
DIFFERENT = {
    "the row's cells have slid sideways": {
        "russian/t-27": {"gt": "", "ma": "BMG", "rof_ife": "1", "bmg": "2"},
        "un/m26a1": {"gp": "", "gt": "T"},
    },
    "a slip of the pen in the row": {
        "british/sherman-iia-a": {"ta": "-F/+SR"},
        "un/m36b2-gmc-a": {"dates": "52-53"},
        "german/mspw-s307-f": {"ap": False},
        "russian/su-76m": {"ma": "B76L"},
        "russian/zsu-37": {"ma": "B37L"},
    },
    "the same thing, written another way": {
        "german/sturmtiger": {"dates": "3-5/45"},
        "german/goliath": {"ma": "DC"},
        "british/carrier-c": {"sa": "PIAT"},
        "belgian/t-13-ii-b": {"cmg": "2"},
        "danish/nimbus": {"af": "★"},
        "un/lvt-a-5": {"aamg": "8"},
    },
    "the row's overrides give the counter's figure": {
        "italian/l3-cc": {"rof_ife": "1"},
        "un/m45": {"rof_ife": "1"},
        "un/m4a3e8-105": {"gp": "L"},
        "un/lvt3": {"gp": "L"},
        "un/lvt3c": {"gp": "L"},
        "un/m32a1b3-trv": {"ta": "---F/+SR"},
    },
    "as on the VASL counter": {
        "russian/t-44": {"red_cs": True},
        "russian/gaz-67b": {"small_cs": True},
        "un/dukw": {"ma": "AAMG", "small_cs": True},
        "un/7-5-ton": {"small_cs": True},
        "axis-minor/ft-17m-f": {"no_if": False},
        "axis-minor/ft-17c-f": {"no_if": True},
    },
    "a carried weapon that only a note names": {
        "german/spw-251-10": {"sa": "ATRPSK"},
        "american/m3a1-ht": {"sa": "BAZ"},
        "american/m20": {"sa": "BAZ"},
    },
    "the cell covers two weapons or two states, and the card gives each its own": {
        "british/morris-cs9": {"cmg": "2"},
        "italian/l3-lf": {"breakdown": "X11"},
        "un/poa-cws-h5": {"breakdown": "X12", "circled": False},
        "french/b1-bis": {"no_if": False},
    },
    "either MG may be the MA, and one track has to be": {
        "italian/l3-aa": {"ma": "BMG"},
        "japanese/type-92b": {"ma": "CMG"},
    },
    "no source gives its armor factors": {"french/am-dodge-a": {"ta": ""}},
    "no source explains when it has a radio": {
        f"french/{name}": {"radio": "no"} for name in ("d1", "d2", "d2-l", "s35", "b1-bis", "amd-20-cv-toe")
    },
}


def card_for(row, table):
    name, number = squashed(row["name"].replace("Costal", "Coastal")), bare(row["notes"].split(", ")[0])
    pool = (card for each in TABLES[table][1] for card in cards_of(each) if card.note_number == number)
    (card,) = [card for card in pool if name in map(squashed, (card.name, *card.aliases))]
    return card


def test_every_listed_type_has_its_listed_figures():
    listed = {card_for(row, table): row for table in TABLES for row in rows(table)}
    assert len(listed) == 757
    found, expected = {}, {}
    for card, row in listed.items():
        ours = written_back(card, row)
        if differing := {column: ours[column] for column, cell in as_listed(row).items() if ours[column] != cell}:
            found[card.id] = differing
    for cards in DIFFERENT.values():
        for card_id, columns in cards.items():
            expected.setdefault(card_id, {}).update(columns)
    assert found == expected


def test_every_vasl_templates_record_is_a_card_with_its_piece_ids():
    cards = {card.vasl_templates_id: card for card in all_cards()}
    # The KA-MI without pontoons is a state of the KA-MI. The plain Russian jeep has no record.
    assert cards.keys() ^ records().keys() == {"ja/v:008", None} and cards[None].id == "russian/quarter-ton-jeep-a"
    for key in cards.keys() & records().keys():
        gpids = records()[key].get("gpid") or []
        assert cards[key].vasl_gpids == tuple(map(str, gpids if isinstance(gpids, list) else [gpids]))


def test_a_borrowed_type_has_its_lender_s_figures():
    figures = {"type", "weight", "bpv", "size", "armor", "movement", "survival", "radio", "weapons", "dispensers"}
    figures |= {"equipment", "gyro", "transport", "modes"}
    borrowed = [card for card in all_cards() if card.loan]
    assert len(borrowed) == 65 + 1
    for card in borrowed:
        lender = find_card(records().get(card.vasl_templates_id, {"copy_from": "br/v:122"})["copy_from"])
        assert (card.loan.card, card.service) == (lender.id, None)
        if card.id in ("free-french/m5a1-ht", "free-french/m9"):  # Their VASL counters have a second AAMG.
            card = card.model_copy(update={"weapons": card.weapons[:-1]})
        assert card.model_dump(include=figures) == lender.model_dump(include=figures), card.id


def expected_supplies(card, year, reported):
    """The report's numbers, with each deliberate difference made."""
    expected = set(reported)
    lender = card.loan.nation if card.loan else card.nation
    if year <= 1942 and lender in ("german", "russian", "american", "british"):
        # HEAT begins in May 1942 for Germans, and in 1943 for the other three (C8.3).
        expected = {each for each in expected if not re.fullmatch(r"H\d", each)}
    if year == 1944 and any(device.code == "sN" and device.numbers[0].start for device in card.dispensers):
        expected = {each for each in expected if not each.startswith("sN")}  # A dated sN begins in July (D13).
    if (card.id, year) == ("german/pzkpfw-ivf2", 1943):  # On the printed counter, and missing from the listing.
        expected.add("A4")
    if card.id in ("british/tetrarch-cs", "british/matilda-ii-cs", "british/churchill-i") and year >= 1944:
        expected ^= {"HE9", "s", "HE", "s9"}  # From November 1943, which only the record's remark says.
    return expected


REPORTS = sorted(path.relative_to(path.parents[1]).with_suffix("").parts for path in LISTINGS.glob("*/vo-reports/*/*"))


# The landing craft are not vehicles of Chapter H, and the Thai and Indonesian lists are a third party's.
@pytest.mark.parametrize("listed_as", sorted({name for name, _ in REPORTS} - {"landing-craft", "thai", "indonesian"}))
def test_depletion_numbers_match_the_reports_in_every_year(listed_as):
    nation = named_nation(listed_as)
    pool = [card for card in of_nation(nation, all_cards()) if card.vasl_templates_id]
    namesakes = defaultdict(list)  # A Korean type can have the name and the note number of an older one.
    for card in pool:
        record = records()[card.vasl_templates_id]
        record = {**records().get(record.get("copy_from"), {}), **record}
        namesakes[squashed(record["name"]), re.search(r"[\d.]+", record["note_number"])[0]].append(card)
    for year in (int(year) for name, year in REPORTS if name == listed_as):
        compared = set()
        for name, number, reported in report(listed_as, year):
            if card := next((card for card in namesakes[name, number] if card.id not in compared), None):
                compared.add(card.id)
                today = resolve(card, When(f"{year}-01"))
                ours = {supply.label.removesuffix(" ∞") for supply in (*today.ammo, *today.dispensers)}
                assert ours == expected_supplies(card, year, reported), (card.id, year)
        assert compared >= {card.id for card in pool if card.nation == nation}
        assert compared or listed_as == "greek"  # Its report is empty: the shared list has one of its own.
