"""What differs from edition to edition, and which of it the players may choose for themselves."""

from collections.abc import Mapping
from dataclasses import replace

from cards_data.frozen import frozen
from tracker.coh.parts import ActionSystem, EditionKey, InitiativeRule, LossRule, MergeRule, VictoryStyle


@frozen
class Edition:
    """The defaults are those of Storms of Steel 1st."""

    key: EditionKey
    name: str
    round_word: str = "Round"
    fresh: str = "Fresh"
    spent: str = "Spent"
    engineers: str = "Engineers"
    stalls: bool = True
    one_side_active: bool = False
    """Only the side whose turn it is has an active unit."""
    side_turns: bool = False
    """Allies act together, so one's action leaves the other's pass standing."""
    tie_loses: bool = False
    bear_counters: bool = False
    """Played with the counters of Awakening the Bear 1st."""
    unconfirmed: tuple[str, ...] = ()
    """The settings whose default was not seen in a rulebook."""

    actions: ActionSystem = "seven"
    app_rolls: bool = True
    victory: VictoryStyle = "totals"
    loss: LossRule = "on-or-above"
    floor: int = 0
    """No loss covers this space or a lower one, and no round starts below it."""
    merge: MergeRule = "apart"
    pass_spends: bool = True
    all_must_pass: bool = False
    initiative: InitiativeRule = "both"
    roll_caps: int = 2

    @property
    def round(self) -> str:
        """The word for a round, in mid-sentence."""
        return self.round_word.lower()

    @property
    def first_edition(self) -> bool:
        return self.key not in ("2nd", "3rd")

    @property
    def has_ap_track(self) -> bool:
        return self.actions not in ("die", "none")

    @property
    def loss_rule(self) -> str:
        effect = {
            "never": "is felt at the next reset",
            "on": "costs 1 CAP at once if the marker is on it",
            "on-or-above": "costs 1 CAP at once if the marker is on or above it",
        }[self.loss]
        least = f" A {self.round} starts with {self.floor} or more." if self.floor else ""
        return f"A loss covers the top free space, and {effect}.{least} Trucks and wagons do not count."


_STORMS = Edition("sos1", "Storms of Steel", unconfirmed=("floor", "merge", "pass_spends", "initiative", "roll_caps"))

EDITIONS: dict[EditionKey, Edition] = {
    "sos1": _STORMS,
    "atb-sos": replace(_STORMS, key="atb-sos", name="Awakening the Bear, SoS rules", bear_counters=True),
    "atb1": Edition(
        "atb1",
        "Awakening the Bear 1st",
        round_word="Turn",
        fresh="Unused",
        spent="Used",
        engineers="Pioneers",
        stalls=False,
        one_side_active=True,
        bear_counters=True,
        unconfirmed=("loss", "floor", "merge", "all_must_pass"),
        loss="never",
    ),
    "2nd": Edition("2nd", "2nd edition", tie_loses=True, loss="on", merge="less-one"),
    "3rd": Edition(
        "3rd",
        "3rd edition",
        side_turns=True,
        actions="die",
        victory="marker",
        loss="on",
        floor=3,
        merge="sum",
        initiative="behind",
    ),
}


@frozen
class Setting:
    title: str
    values: Mapping[object, str]
    hint: str = ""


def settings(rules: Edition) -> dict[str, Setting]:
    """Each field of `RuleChoices`, in the edition's words."""
    return {
        "actions": Setting(
            "Action points",
            {
                "seven": "7 APs a unit",
                "2d6": "Variable: 2d6",
                "3d6": "Variable: 3d6",
                "secret": "Secret roll, counted up",
                "die": "Spent die and Stress",
                "none": "Not tracked here",
            },
            "The first editions' variable APs are 2d6. The 2nd edition's are the highest and lowest of 3d6, "
            "which may be rolled in secret. The Spent die is the 3rd edition's.",
        ),
        "app_rolls": Setting("Spent die", {True: "The app rolls it", False: "We roll our own"}),
        "victory": Setting("Victory points", {"totals": "Separate totals", "marker": "One shared marker"}),
        "loss": Setting(
            "A loss costs 1 CAP at once",
            {"never": "Never", "on": "Marker on its space", "on-or-above": "Marker on or above it"},
        ),
        "floor": Setting(f"Fewest CAPs a {rules.round}", {number: str(number) for number in range(4)}),
        "merge": Setting(
            "One player's commands",
            {"apart": "Kept apart", "less-one": "May merge: sum less 1", "sum": "May merge: plain sum"},
        ),
        "pass_spends": Setting("Active unit on a pass", {True: f"Is {rules.spent}", False: "Keeps its APs"}),
        "all_must_pass": Setting(
            f"With 3 or 4, a {rules.round} ends", {False: "When all but one pass", True: "When all pass"}
        ),
        "initiative": Setting("Initiative", {"both": "Both sides roll", "behind": "The side behind rolls"}),
        "roll_caps": Setting("Most CAPs on one roll", {number: str(number) for number in range(1, 5)}),
    }
