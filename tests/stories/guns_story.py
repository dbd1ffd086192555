"""September 1944, with Guns, Panzerfausts and bazookas, and no chart. `who` stands at the table page."""

FORCES = """
    September 1944
    German
    2 x PzKpfw IVH
    1 x SdKfz 11
    1 x 7.5cm PaK 40
    American
    3 x M4A3(75)W
    1 x M3 ht
    1 x M1 57mm AT Gun
    1 x M1 81mm Mortar
"""
PAK, AT_GUN, MORTAR = "7.5cm PaK 40 A", "M1 57mm AT Gun A", "M1 81mm Mortar A"
SHERMAN_A, SHERMAN_B, SHERMAN_C = (f"M4A3(75)W {letter}" for letter in "ABC")
PANZER_A, PANZER_B = "PzKpfw IVH A", "PzKpfw IVH B"


def play_with_guns(who, picture=lambda name: None):
    """`picture` is called wherever there is something to look at."""
    who.tap("Clock", "Moves first: American")

    # The PaK kills a Sherman, whose crew gets out.
    who.tap(PAK)
    picture("gun-panel")
    who.tap("Fire", f"Target: {SHERMAN_A}", "Range: 7–12")
    picture("gun-fires")
    who.tap("DR 4,2", "DR 2,3")
    picture("survival")
    who.tap("DR 2,2", "Close the panel")
    assert "Wreck" in who.reads(SHERMAN_A)

    # The mortar answers, and the PaK's crew fails its check.
    who.tap(MORTAR, "Fire", f"Target: {PAK}")
    picture("mortar")
    who.tap("DR 4,2", "DR 1,3")
    picture("crew-mc")
    who.tap("DR 5,4", "Close the panel")
    assert "Broken" in who.reads(PAK)

    # A Sherman looks up its way, overruns the Gun, and meets a Panzerfaust.
    who.tap(SHERMAN_B, "Its MP costs")
    picture("mp-costs")
    who.tap("Its panel", "Overrun", f"Target: {PAK}")
    picture("overrun")
    who.tap("Enemy: Emplaced", "DR 1,1", "dr 1")
    picture("after-overrun")
    assert "Lost" in who.reads(PAK), who.reads(PAK)
    who.tap("Attacked")
    picture("attacked")
    who.tap("Infantry: PF at 1", "dr 2")
    picture("panzerfaust")
    who.tap("DR 3,4", "DR 4,4", "Close the panel")
    assert "Burning" in who.reads(SHERMAN_B)

    # A Panzer loses its Schuerzen in the woods, comes through mines, and falls to a bazooka.
    who.tap(PANZER_A, "Schuerzen: Fitted", "Bog Check", "Woods, graveyard, rubble, wooden building +3")
    who.tap("Loses its Schuerzen")
    picture("bog-check")
    who.tap("DR 2,3", "Attacked", "Mines", "A-P mines: 8", "A-T mines: 2", "DR 4,4")
    picture("mines")
    who.tap("dr 5", "Attacked", "Infantry: BAZ 44", "Facing: Side")
    picture("bazooka")
    who.tap("DR 4,2", "DR 2,2", "Close the panel")
    assert "Burning" in who.reads(PANZER_A)

    # The other shells the 57mm Gun, which misses in return, and an MG does no better.
    who.tap(PANZER_B, "Fire", f"Target: {AT_GUN}")
    picture("at-a-gun")
    who.tap("DR 6,5", "Attacked", f"Enemy: {AT_GUN}", "DR 6,5", "Attacked", "Infantry: MG")
    picture("mg")
    who.tap("DR 6,5", "DR 4,4", "Roll", "Move: Motion attempt", "Enemy MF or MP in sight: 3")
    picture("motion")
    who.tap("dr 2", "Close the panel")

    # A Gun that nobody had listed opens fire, and infantry close with the last Sherman.
    who.tap(SHERMAN_C, "Attacked", "Guns: 5cm PaK 38")
    picture("unlisted-gun")
    who.tap("To Hit")
    picture("to-hit")
    who.tap("DR 6,5", "Attacked", "Close combat")
    picture("close-combat")
    who.tap("DR 4,4")
    picture("fights-back")
    who.tap("DR 1,2", "Close the panel", "Points")
    picture("points")
    assert who.reads("Points").startswith("12 : 10")
    who.tap("Log")
    picture("log")
    who.tap("Back", "All vehicles")
