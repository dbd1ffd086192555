"""A reference page: how Deluxe ASL differs, and smoke seen from the air. Each entry is (topic, rule, words)."""

DELUXE = (
    (
        "Stacking",
        "J2.1, J2.12",
        "Counters lie side by side. Stack only to show possession or position: a weapon with its owner, a passenger on "
        "his vehicle, a unit on its level marker. Nobody owns a weapon that lies by itself.",
    ),
    ("Random Selection", "J2.11", "Read the dice from lightest to darkest, against the units from left to right."),
    (
        "Flame and wire",
        "J2.13–.14",
        "Put a Pin marker over a Hampered Flame. A unit still caught in wire stays on the counter; once through, it "
        "goes next to it.",
    ),
    (
        "Foxholes and pillboxes",
        "J2.15–.16",
        "Whoever is inside goes on the counter, everyone else next to it. Use one-squad foxholes in place of a bigger "
        "one. Several pillboxes may share a hex, each with its own arc.",
    ),
    (
        "Covered arcs",
        "J2.21–.22",
        "Leave about a quarter of an inch between a gun and the hexspine that it faces. While its field of fire is "
        "fixed for the phase, push it up to the hexspine.",
    ),
    (
        "Residual firepower",
        "J2.23",
        "Fire at a unit in bypass leaves it on that hexside. It attacks only those who move along the hexside or "
        "through the obstacle.",
    ),
    (
        "Close Combat",
        "J2.3–.31",
        "Units need only be in one Location. Unless ambushed this turn the ATTACKER may choose Hand-to-Hand, and "
        "berserk units have to: infantry and cavalry are then stacked, and use the red numbers for the rest of the "
        "melee. Vehicles use the black ones. Vehicles and units in pillboxes are never in "
        "Hand-to-Hand, on either side.",
    ),
    (
        "Outbuildings",
        "J2.4",
        "A building without a centre dot or a stairwell has a height of one level, even beside a "
        "taller one in its hex.",
    ),
    (
        "Smoke, from the air",
        "E.6",
        "Smoke two levels high hinders only if it is in the ground unit's hex. Smoke four levels high (WP, or an "
        "undispersed Blaze) hinders there and in the next hex towards the aircraft. Smoke in the "
        "aircraft's hex is ignored.",
    ),
    ("Chapter E", "E.1", "Its rules apply only if the scenario invokes them or both players agree."),
)
