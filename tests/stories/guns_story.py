"""September 1944, with Guns, Panzerfausts and bazookas, and no chart."""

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


def play_with_guns(german, american, picture=lambda who, name: None):
    """The two may share a screen, which shows the table. `picture` is called wherever there is something to look at."""
    american.tap("Clock", "Moves first: American")

    # The PaK kills a Sherman, whose crew gets out.
    german.tap(PAK)
    picture(german, "gun-panel")
    german.tap("Fire", f"Target: {SHERMAN_A}", "Range: 7–12")
    picture(german, "gun-fires")
    german.tap("DR 4,2", "DR 2,3")
    picture(german, "survival")
    german.tap("DR 2,2", "Close the panel")
    assert "Wreck" in german.reads(SHERMAN_A)

    # The mortar answers, and the PaK's crew fails its check.
    american.tap(MORTAR, "Fire", f"Target: {PAK}")
    picture(american, "mortar")
    american.tap("DR 4,2", "DR 1,3")
    picture(american, "crew-mc")
    american.tap("DR 5,4", "Close the panel")
    assert "Broken" in american.reads(PAK)

    # A Sherman looks up its way, overruns the Gun, and meets a Panzerfaust.
    american.tap(SHERMAN_B, "Its MP costs")
    picture(american, "mp-costs")
    american.tap("Its panel", "Overrun", f"Target: {PAK}")
    picture(american, "overrun")
    american.tap("Enemy: Emplaced", "DR 1,1", "dr 1")
    picture(american, "after-overrun")
    assert "Lost" in american.reads(PAK), american.reads(PAK)
    american.tap("Attacked")
    picture(american, "attacked")
    american.tap("Infantry: PF at 1", "dr 2")
    picture(american, "panzerfaust")
    american.tap("DR 3,4", "DR 4,4", "Close the panel")
    assert "Burning" in american.reads(SHERMAN_B)

    # A Panzer loses its Schuerzen in the woods, comes through mines, and falls to a bazooka.
    german.tap(PANZER_A, "Schuerzen: Fitted", "Bog Check", "Woods, graveyard, rubble, wooden building +3")
    german.tap("Loses its Schuerzen")
    picture(german, "bog-check")
    german.tap("DR 2,3", "Attacked", "Mines", "A-P mines: 8", "A-T mines: 2", "DR 4,4")
    picture(german, "mines")
    german.tap("dr 5", "Attacked", "Infantry: BAZ 44", "Facing: Side")
    picture(german, "bazooka")
    german.tap("DR 4,2", "DR 2,2", "Close the panel")
    assert "Burning" in german.reads(PANZER_A)

    # The other shells the 57mm Gun, which misses in return, and an MG does no better.
    german.tap(PANZER_B, "Fire", f"Target: {AT_GUN}")
    picture(german, "at-a-gun")
    german.tap("DR 6,5", "Attacked", f"Enemy: {AT_GUN}", "DR 6,5", "Attacked", "Infantry: MG")
    picture(german, "mg")
    german.tap("DR 6,5", "DR 4,4", "Roll", "Move: Motion attempt", "Enemy MF or MP in sight: 3")
    picture(german, "motion")
    german.tap("dr 2", "Close the panel")

    # A Gun that nobody had listed opens fire, and infantry close with the last Sherman.
    american.tap(SHERMAN_C, "Attacked", "Guns: 5cm PaK 38")
    picture(american, "unlisted-gun")
    american.tap("To Hit")
    picture(american, "to-hit")
    american.tap("DR 6,5", "Attacked", "Close combat")
    picture(american, "close-combat")
    american.tap("DR 4,4")
    picture(american, "fights-back")
    american.tap("DR 1,2", "Close the panel", "Points")
    picture(american, "points")
    assert american.reads("Points").startswith("12 : 10")
    american.tap("Log")
    picture(american, "log")
    american.tap("Back", "All vehicles")
