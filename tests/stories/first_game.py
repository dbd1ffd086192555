"""The manual's first game, tap by tap. `who` is a Player, a Finger or a tablet's owner, at the start screen."""


def play_the_first_game(who, picture=lambda name: None):
    """`picture` is called wherever the manual has one."""
    who.tap("New ASL game", "Date", "Year: 1944", "Month: Apr")
    for words, side, name, count in (
        ("pz4h", "German", "PzKpfw IVH", 3),
        ("t34", "Russian", "T-34 M43", 4),
        ("zis-3", "Russian", "76.2mm P obr. 39", 1),
    ):
        who.search(words)
        who.tap(f"Add {side} {name}", f"{side}: {count}")
    who.tap("PzKpfw IVH: Has", "All have: Schuerzen")
    picture("first-set-up")
    who.tap("Play ›", "Next phase", "Moves first: German")

    who.tap("PzKpfw IVH A", "Fire", "Target: T-34 M43 A", "Range: 7–12")
    assert who.reads("AP: Hits on") == "8"
    picture("first-shot")
    who.tap("DR 3,1", "DR 2,2", "DR 4,4")
    assert "Wreck" in who.reads("T-34 M43 A")

    who.tap("PzKpfw IVH B", "MA: Malfunctioned")
    picture("first-panel")
    who.tap("Close the panel", "Next Rally", "PzKpfw IVH B · Repair MA: Roll")
    picture("first-repair")
    who.tap("dr 1")
    assert "malf" not in who.reads("PzKpfw IVH B")
    who.tap("Undo")
    assert "malf" in who.reads("PzKpfw IVH B")

    who.tap("T-34 M43 B", "Attacked", "Infantry: PF at 1", "dr 2", "DR 3,4", "DR 4,4")
    assert "Burning" in who.reads("T-34 M43 B")
