"""The Guns against the reference listings. Every deliberate difference is here, with its reason."""

import pytest

from cards_data.catalogue import of_nation
from cards_data.dates import When
from cards_data.nations import named_nation
from cards_data.ordnance.catalogue import all_guns, gun_with_id, guns_listed
from cards_data.ordnance.resolve import resolve_gun
from tests.support.listings import bare, squashed
from tests.support.ordnance import (
    GUN_TABLES,
    ORDNANCE,
    gun_as_listed,
    gun_records,
    gun_report,
    gun_rows,
    gun_written_back,
    note_number,
)
from tests.support.references import needs_listings

pytestmark = needs_listings

MACHINE_GUN = {"he": False, "range": "16"}
# Why a card differs from its row, in which columns, and what it says there instead.
DIFFERENT = {
    "it fires APCR in place of AP": {
        "german/2-8cm-spzb-41": {"ap": False},
        "german/4-2cm-lepak-41": {"ap": False},
        "french/canon-ac-de-47-sa-mle-37-apx": {"ap": False},
    },
    "the row's two cells disagree, and a limbered barrel is one step below the real one": {
        "german/8-8cm-pak-43": {"limbered": {"88L", "1 ROF", "B11", "-1"}},
        "german/8-8cm-flak-18-o-36": {"limbered": {"88", "1 ROF", "B11"}},
    },
    "the cell is garbled or can be read two ways": {
        "russian/100mm-ptp-obr-44": {"dates": "1-5/45"},
        "italian/cannone-da-70-15": {"dates": "04-11/41"},
        "un/m2-90mm-aa-gun": {"limbered": {"90", "1 ROF", "B11"}},
    },
    "its second use has the other ROF": {
        "belgian/m76-a": {"limbered": {"INF", "1 ROF"}},
        "belgian/7-6cm-frc": {"rof": "1"},
    },
    "a machine gun has no HE, and a To Hit range of 16": {
        "american/m51-multiple-50-cal-mg-carriage": MACHINE_GUN,
        "japanese/type-93-twin-mount-high-angle-machine-gun": MACHINE_GUN,
        "french/mitr-de-13-2-caj-mle-30": MACHINE_GUN,
        "finnish/7-62-itkk-31-40": MACHINE_GUN,
        "allied-minor/mitrailleuse-de-13-2-caj-mle-30": MACHINE_GUN,
        "axis-minor/mitr-de-13-2-caj-mle-30": MACHINE_GUN,
        "un/m51-multiple-50-cal-mg-carriage": MACHINE_GUN,
        "communist-chinese/type-93-twin-mount-high-angle-machine-gun": MACHINE_GUN,
    },
}
# Ammunition that the reports leave out: unlimited APCR, and rounds that only some users or places have.
UNREPORTED = {
    "german/2-8cm-spzb-41": {"A"},
    "german/4-2cm-lepak-41": {"A"},
    "french/canon-ac-de-47-sa-mle-37-apx": {"A"},
    "free-french/canon-ac-de-47-sa-37-apx-f": {"A"},
    "axis-minor/g-obr-38": {"s5"},
    "axis-minor/kanon-puv-vz-37-t": {"A4"},
    "axis-minor/skoda-m35": {"C7"},
    "chinese/obice-da-149-13": {"WP6"},
}


@pytest.mark.parametrize("table", GUN_TABLES)
def test_every_gun_writes_back_as_its_row(table):
    cards = [card for name in GUN_TABLES[table][1] for card in guns_listed(name)]
    listed = [gun_as_listed(row) for row in gun_rows(table)]
    if table == "un":  # Its shared rows come after the Commonwealth's.
        cards.sort(key=lambda card: float(card.note_number))
        listed.sort(key=lambda row: float(row["note"]))
    changes = {key: cells for group in DIFFERENT.values() for key, cells in group.items()}
    for card, row in zip(cards, listed, strict=True):
        assert gun_written_back(card) == row | changes.get(card.id, {}), card.id


def test_every_gun_has_its_records_pieces_and_kill_numbers():
    for card in all_guns():
        if card.id == "un/m30-4-2-in-mortar":  # It has no record.
            continue
        record = gun_records()[card.vasl_templates_id]
        if card.loan:
            lender = gun_with_id(card.loan.card)
            assert lender.vasl_templates_id == record["copy_from"]
            assert (card.weapon, card.limbered, card.manhandling) == (
                lender.weapon,
                lender.limbered,
                lender.manhandling,
            )
            continue
        pieces = record["gpid"] if isinstance(record["gpid"], list) else [record["gpid"]]
        assert card.vasl_gpids == tuple(map(str, pieces)), card.id
        for remark in map(bare, record.get("comments", ())):
            if remark.startswith("AP TK# = "):
                assert remark == f"AP TK# = {card.traits.ap}", card.id


def test_every_gun_has_the_ammunition_of_the_yearly_reports():
    compared = set()
    for path in (ORDNANCE / "vasl-templates" / "vo-reports").glob("*/*.txt"):
        nation, reported = named_nation(path.parent.name), list(gun_report(path))
        for card in of_nation(nation, all_guns()) if nation else ():
            if not (record := gun_records().get(card.vasl_templates_id)):
                continue
            record = gun_records().get(record.get("copy_from"), {}) | record
            key = (squashed(record["name"]), note_number(record["note_number"]))
            if rows := [tokens for name, note, tokens in reported if (name, note) == key]:
                ours = {supply.label.removesuffix(" ∞") for supply in resolve_gun(card, When(f"{path.stem}-01")).ammo}
                assert ours - UNREPORTED.get(card.id, set()) in rows, (card.id, path)
                compared.add(card.id)
    assert {card.id for card in all_guns()} - compared == {"un/m30-4-2-in-mortar"}
