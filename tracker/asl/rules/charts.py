"""The words of the charts that hold for any vehicle: the IFT, close combat and Platoon Movement."""

IFT_RESULTS = (
    ("#KIA", "That many are eliminated, by Random Selection, and the others break (A7.301)."),
    ("K/#", "One is reduced, and all that remain take a #MC (A7.302)."),
    ("#MC, NMC", "Each takes an MC at +#. The highest DR that passes pins it (A7.303-.304, A7.8)."),
    ("PTC", "Each unbroken unit takes an NTC, and is pinned if it fails (A7.305)."),
    ("★ Vehicle", "Unarmored: half the number or less burns, less eliminates and equal immobilizes (A7.308)."),
    ("HE, mm", "The least caliber whose HE attacks on that column."),
)
IFT_FIREPOWER = (
    "FP × 2 adjacent and × 3 in the same Location. × ½ for each of: long range, moving or Advancing Fire, Motion, "
    "a Pin, a concealed target. DRM: TEM, hindrances, −1 FFNAM, −1 FFMO (A7.2, A7.6)."
)

CCV_CHANGES = "CCV +1 for Assault Engineers or an added SMC, and −1 if Inexperienced or for each halving (A11.5)."
AGAINST_A_VEHICLE = (
    ("Unarmored; ATMM", "−3"),
    ("Open-topped or partly armored", "−2"),
    ("Closed-topped, and CE or Abandoned", "−1"),
    ("Immobile AFV; no manned MG", "−1"),
    ("Ambush or Street Fighting; Hero", "−1"),
    ("A leader who joins another unit’s attack", "his DRM"),
    ("Attacker CX or on wire", "+1"),
    ("Each escorting HS or crew; squad", "+1; +2"),
    ("In Motion, or not stopped", "+2"),
)
"""The DRM of infantry. Each that applies counts (A11.51, A11.61)."""
INFANTRY_ROLLS = (
    "An Original 2 earns a dr: 1 burns, 2 wrecks and 3 immobilizes (A11.501). On an Original 12 an able crew reduces "
    "the attacker (A11.621). Advancing on a manned AFV takes a PAATC (A11.6)."
)
BY_THE_ODDS = (
    "Under the number eliminates, and equal reduces one unit (A11.11). A vehicle sets the FP of its CMG, manned AAMG, "
    "rear MGs, turret IFE up to 15mm and CE half-track passengers against the infantry's CCV. It is halved in Motion, "
    "and never fights Hand-to-Hand (A11.62)."
)
HAND_TO_HAND = 2
"""What the red kill numbers add."""

PLATOON = (
    (
        "Forming",
        "D14.2, D14.24",
        "Two or three AFV, at set-up or as their MPh begins. Those with radios may join, on the same terms.",
    ),
    (
        "Keeping together",
        "D14.21",
        "After each impulse, every member must be in or next to the hex of another that it can see. All are stopped, "
        "or all are moving the same way. No ESB, and no Minimum Move.",
    ),
    (
        "Impulses",
        "D14.31–.32",
        "Each member makes one expenditure at most, and all pay the dearest. When one cannot pay, the move is over for "
        "all. Neither side fires until the impulse ends.",
    ),
    (
        "Bog, Reliability and stalls",
        "D14.21",
        "One DR of each kind serves the platoon. Random Selection picks among those that it would have bogged or "
        "immobilized. A stall stops them all.",
    ),
    ("Motion attempt", "D14.211, D14.23", "One dr for all, at +1 for each member. Alone and radioless, it is at +1."),
    (
        "Losses",
        "D14.22",
        "A member that is destroyed, Recalled or Immobile drops out. The others close up in the next impulse that "
        "changes hex, or the platoon ends. A lone survivor finishes that MPh freely.",
    ),
    (
        "Leaving, or moving alone",
        "D14.23",
        "Only as its MPh begins. Without a radio it must pass an NTC, or stop and do nothing more in that phase. "
        "That roll is under the vehicle's Roll key.",
    ),
)
"""Each entry is (topic, rule, words)."""
