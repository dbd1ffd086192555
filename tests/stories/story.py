"""Three turns of April 1944, written once. `who` is a Player, a Finger or a Tablet, and stands at the table page."""

FORCES = """
    April 1944
    German
    3 x PzKpfw IVH
    1 x PzKpfw VG
    3 x SPW 251/1
    Russian
    6 x T-34 M43
    3 x T-34/85
"""


def play_three_turns(who, picture=lambda name: None):
    """`picture` is called wherever there is something to look at."""
    who.tap("Clock", "Moves first: German")
    picture("table")

    # A miss, and a second tank's kill, whose crew then rolls to survive.
    who.tap("PzKpfw IVH A", "Fire", "Target: T-34 M43 A", "Range: 7–12")
    picture("attack")
    who.tap("DR 6,5", "Close the panel", "PzKpfw VG A", "Fire", "Target: T-34 M43 B", "Range: 7–12", "DR 4,2")
    picture("to-kill")
    who.tap("DR 4,3")
    picture("survival")
    who.tap("DR 6,6", "Close the panel")
    assert "Wreck" in who.reads("T-34 M43 B")

    # Trouble, marked by hand and by a roll.
    who.tap("PzKpfw IVH B", "MA: Malfunctioned")
    picture("panel")
    who.tap("Close the panel")
    assert "MA malf" in who.reads("PzKpfw IVH B")
    who.tap("T-34/85 A", "Bog Check")
    picture("bog-check")
    who.tap("DR 6,6", "Close the panel")
    assert "Bogged" in who.reads("T-34/85 A")

    # The next Rally Phase brings the repair.
    who.tap("Next Rally", "Due now")
    picture("due")
    who.tap("PzKpfw IVH B · Repair MA: Roll", "dr 1", "German: PzKpfw IVH")
    assert "75L" in who.reads("PzKpfw IVH B: MA")
    picture("card")

    # A slip is taken back.
    who.tap("PzKpfw IVH C: Mobility", "Mobility: Immobilized", "Undo")
    assert "ok" in who.reads("PzKpfw IVH C: Mobility")

    who.tap("All vehicles", *["Next Rally"] * 3)
    assert "Turn 3" in who.reads("Clock")
    who.tap("T-34/85 B", "Fate: Exited", "Close the panel", "Points")
    picture("points")
    assert who.reads("Points").startswith("7 : 7")  # Each is 1, with 1 for its gun, 3 for its armor and 2 for its crew.
    who.tap("Log")
    picture("log")
    who.tap("Back", "All vehicles")
