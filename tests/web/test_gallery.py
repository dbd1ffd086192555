"""Every general and frame node, drawn in Chromium."""

from dataclasses import replace
from typing import get_args, get_type_hints

import pytest

from cards_data import find_card
from cards_data.drawing.vehicle import drawing_of
from tests.support.tablet import IPAD, PHONE
from ui.nodes import frame, nodes
from ui.nodes.actions import Ask, Back, Close, Explain, Remember
from ui.nodes.frame import Banner, Bar, Notice, Pane, Panel, Screen
from ui.nodes.nodes import Cell, Die, Entry, Key, KeyGroup, Picture, Readout, Stack, Table, Text
from ui.nodes.walk import own_words, walk
from ui.screens.keys import dice

ACT = Remember("tapped", "yes")
MARKUP = "<img src=x onerror=alert(1)> & <b>"
TANK = drawing_of(find_card("T-34 M43"))
SHADES = ("quiet", "note", "warn", "bad", "gone", "fair", "good", "best")


def choices(node, field):
    return get_args(get_type_hints(node)[field])


def keys(*labels, **how):
    return tuple(Key(label, ACT, **how) for label in labels)


def roll(faces):
    label, tone = ("Malf", "bad") if sum(faces) == 12 else ("miss", "gone") if sum(faces) > 9 else ("turret", "good")
    return Key(label, ACT, "ROF" if faces[0] == 1 else "", tone=tone, role="tile")


BAR = Bar("PzKpfw IVH B fires at T-34 M43 C", "MA 75L · ROF 1", back=Back(), undo=Key("Undo", ACT, "B: bogged"))
BAR = replace(BAR, redo=Key("Redo", None))
CHOICES = (
    KeyGroup("Weapon", (Key("MA 75L", ACT, selected=True), Key("MGs", ACT, "8 FP"), Key("Intensive", None)), across=6),
    nodes.Clusters("Target", tuple(KeyGroup(name, keys(*"ABCD", role="tile")) for name in ("T-34 M43", "SU-122"))),
    KeyGroup("Range", keys("0", "1", "2", "3–6", "7–12", "13–18", "19–24", "25–30", "more"), across=9),
    KeyGroup("Facing", (*keys("Rear"), Picture(TANK, "Facing", "small", ACT), *keys("Front"), None), "", 4, tall=True),
    KeyGroup("Mobility", keys("Bogged", "Mired", "Immobilized"), "A hint, which is read after the keys.", across=3),
    nodes.Stepper("Other", "+1", ACT, ACT),
    nodes.Divider(),
    KeyGroup("Roles", tuple(Key(role, ACT, "detail", role=role) for role in choices(Key, "role"))),
    KeyGroup("Tones", tuple(Key(tone, ACT, "detail", True, tone, widest="Widest") for tone in SHADES), snug=True),
    KeyGroup("Dice", tuple(Die(shade % 6 + 1, shade, ACT, f"Die {shade}") for shade in range(8))),
)
ANSWER = KeyGroup("", tuple(Readout(name, "9", size="huge") for name in ("Hits on", "TK hull", "TK turret")), across=3)
ROW = (Cell("AP", "75L"), *(Cell(role, role=role) for role in choices(Cell, "role")))
WORDS = (
    *(Text(f"Text as {role}", role) for role in choices(Text, "role")),
    *(Text(f"A flag in {tone}", "flag", tone) for tone in SHADES[1:4]),
    Text(MARKUP),
    Table(("Round", *"ABCDE"), (ROW, (Cell("HE", action=ACT), Cell("none", span=5))), "figures"),
    Table(("Time", "Step"), ((Cell("16:40"), Cell("A long line of words. " * 6)),), widths=(1, 4)),
    nodes.Columns((Stack((Readout("Small", "4", "detail", "small", "warn"),), sheet=True), Picture(TANK, "A tank"))),
    *(nodes.Tiles(keys(f"{size} 1", f"{size} 2"), size) for size in choices(nodes.Tiles, "size")),
)
ENTRIES = tuple(
    Entry(f"Line {n}", "Its particulars", keys(f"Roll {n}", f"Skip {n}"), ACT, tone, "german", n == 0, "Small print")
    for n, tone in enumerate(SHADES[:5] * 4)
)
RAIL = tuple(Entry(f"Card {n}", "A B", action=ACT, nation="russian", selected=n == 1) for n in range(9))
ATTACK = Screen(
    BAR,
    (
        Pane("choices", CHOICES),
        Pane("dice", (dice(2, roll), dice(1, roll)), (ANSWER,), width="side", upright="needed"),
    ),
)
READING = Screen(
    Bar("Hill 621", "not saved", ACT, keys=keys("Export"), alarm=True),
    (Pane("words", WORDS),),
    RAIL,
    keys("Next phase", "Due now", "Log"),
    banner=Banner("Taps are not being saved.", Key("Save elsewhere", ACT)),
)
SEARCH = nodes.SearchField("", ACT, "value", "Type a name", keys("German"))
LIST = Screen(BAR, (Pane("list", (nodes.LongList(ENTRIES),), (SEARCH,), sheet=False, width="column"),))
DOCK = Pane("dock", CHOICES[4:], (Text("PzKpfw IVH B", "title"),), width="dock", upright="half", close=ACT)
PANEL = Panel("A panel", CHOICES[:6], ("Its lead.",), explain=Explain("MA"))
GALLERY = {
    "attack": ATTACK,
    "reading": READING,
    "list": replace(LIST, notice=Notice("A headline", ("Its reason.",))),
    "dock": Screen(BAR, (Pane("words", WORDS), DOCK), notice=Notice("", ("Refused.",), True), notice_at_top=True),
    "turned": Screen(BAR, (Pane("far", CHOICES[4:6], width="half", turned=True), Pane("near", CHOICES[:2]))),
    **{f"panel-{width}": replace(LIST, panel=replace(PANEL, width=width)) for width in choices(Panel, "width")},
    "question": replace(LIST, question=Ask("A question", Close(), "", "Its text", "Its hint", long=True)),
}


def test_the_gallery_has_every_general_node():
    declared = {each for each in nodes.Node.__subclasses__() if each.__module__ in (nodes.__name__, frame.__name__)}
    shown = {type(node) for screen in GALLERY.values() for _, node in walk(screen)}
    assert declared - shown == {nodes.Stepper}, "`walk` gives a stepper as its group"


@pytest.mark.slow
@pytest.mark.browser
def test_every_node_says_its_words_and_fits_tablets_and_phones_either_way_up_and_in_the_dark(player, join):
    player.tap("Try a demo game")
    showing = [ATTACK]
    player.app.screen = lambda client: showing[-1]
    tablet, flaws = join(player.app), []
    for name, screen in GALLERY.items():
        showing.append(replace(screen, bar=replace(screen.bar, title=name)))
        player.app.changed()
        tablet.sees("Title", name)
        on_top = screen.panel or screen
        words = {word for _, node in walk(on_top) for word in own_words(node).split()} - set(screen.bar.title.split())
        assert screen.question or words <= set(tablet.text().split())
        for size, scheme in ((PHONE, "light"), (PHONE[::-1], "dark"), (IPAD[::-1], "dark"), (IPAD, "light")):
            tablet.page.emulate_media(color_scheme=scheme)
            tablet.turn_to(size)
            tablet.screenshot(f"gallery-{name}-{size[0]}")
            flaws += [(name, size, flaw) for flaw in tablet.flaws()]
    assert flaws == []
