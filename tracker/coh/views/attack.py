"""The attack helper: its questions, and the number to roll with each number of CAPs."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from typing import Any, get_args

from cards_data.base import signed, with_minus
from cards_data.frozen import frozen
from tracker.coh.attack import BEAR_MINES, TO_DESTROY, Attack, Kind, inputs, ways, work_out
from tracker.coh.commands import PayForRoll
from tracker.coh.editions import Edition
from tracker.coh.track import Commander, caps_words, within
from tracker.core.view import Option, whole_number

TYPED_FIELDS = ("firepower", "defence")


@frozen
class Pick:
    label: str
    attack: Attack
    """The attack with this answer."""
    selected: bool


@frozen
class Question:
    title: str
    picks: tuple[Pick, ...]
    typed_into: str = ""
    """The field that may also be typed, for a number that no pick has."""
    typed: str = ""
    """The number that was typed, if no pick has it."""
    applies: bool = True
    """One that has no bearing on this kind of attack keeps its place, so that no key moves."""
    from_a_counter: bool = False
    """Whether it asks for one of the long rows of numbers that counters have."""


def with_typed(attack: Attack, field: str, typed: str) -> Attack:
    """The attack with a typed number in one field, or a GameError."""
    answer: dict[str, Any] = {field: within(whole_number(typed), "A counter's numbers", -9)}
    return replace(attack, **answer)


@frozen
class Odds:
    title: str
    hit: str
    destroy: str
    pay: Option | None
    caps: int = 0
    roll: str = ""
    """`hit` in short: the roll that hits, and its chance."""
    destroying_roll: str = ""


@frozen
class AttackView:
    title: str
    questions: tuple[Question, ...]
    working: tuple[str, ...]
    odds: tuple[Odds, ...]
    """Empty until the questions have been answered."""
    notes: tuple[str, ...]
    most_caps: int = 0
    """On one roll."""


def attack_view(attack: Attack, who: Commander) -> AttackView:
    """The calculator's questions and, once it has the numbers, the odds for each spending of CAPs."""
    rules = who.rules
    working = work_out(attack, rules)
    wanted = "the number on the mine counter" if "mine_number" in inputs(attack, rules) else "the counters' numbers"
    return AttackView(
        f"{who.name} attacks, with {caps_words(who.caps)}",
        tuple(_questions(attack, rules)),
        working.lines if working else (f"Tap {wanted}.",),
        tuple(_odds(working.to_hit, caps, who) for caps in range(rules.roll_caps + 1)) if working else (),
        tuple(_notes(attack, rules)),
        rules.roll_caps,
    )


def _chance(verb: str, number: int) -> str:
    if ways(number) in (0, 36):
        return f"Always {verb}s" if ways(number) else f"Cannot {verb}"
    return f"{verb.capitalize()}s on {_roll(number)}"


def _roll(number: int) -> str:
    if ways(number) in (0, 36):
        return "any roll" if ways(number) else "no roll"
    needed = f"{number}+" if number < 12 else str(number)
    return f"{needed} · {round(100 * ways(number) / 36)}%"


def _odds(to_hit: int, caps: int, who: Commander) -> Odds:
    pay = (
        Option(f"Spend {caps_words(caps)}", PayForRoll(commander=who.id, caps=caps, number=who.paid_rolls + 1))
        if 0 < caps <= who.caps
        else None
    )
    number = to_hit - caps
    return Odds(
        caps_words(caps),
        _chance("hit", number),
        _chance("destroy", number + TO_DESTROY),
        pay,
        caps,
        _roll(number),
        _roll(number + TO_DESTROY),
    )


def _fields_shown(attack: Attack, rules: Edition) -> set[str]:
    """All that any attack can ask under these rules. A mine's hit number takes the place of the firepower."""
    fields = {field for kind in get_args(Kind) for field in inputs(Attack(kind), rules)}
    return fields - {"firepower" if "mine_number" in inputs(attack, rules) else "mine_number"}


def _questions(attack: Attack, rules: Edition) -> Iterator[Question]:
    def plain(values: Iterable[int]) -> dict[Any, str]:
        return {value: with_minus(value) for value in values}

    mines, flank = attack.kind == "mines", attack.kind in ("close", "mines")
    kinds = {"normal": "In range", "adjacent": "Adjacent +3", "long": "Long range −2", "close": "Close combat"}
    strong, weak = ("Plain FP +4", "FP in a white box −2")
    if rules.bear_counters:
        strong, weak = f"Rifles, SMG, {rules.engineers}, AFV +4", "MG, gun, mortar, truck, wagon −2"
    colors = {False: "Matches the DR", True: "The other: halved"}
    if mines:
        colors = {False: f"Blue DR: FP {BEAR_MINES}", True: f"Red DR: FP {BEAR_MINES // 2}"}
    walls = {"none": "None", "wall": "Across a wall +1"}
    if not rules.bear_counters:
        walls["mortar"] = "Mortar or artillery over it +0"
    asking: dict[str, tuple[str, Mapping[Any, str]]] = {
        "kind": ("Attack", {**kinds, "mines": "Mines"}),
        "mine_number": ("Hit number", plain(range(2, 13))),
        "firepower": ("Firepower", plain(range(14))),
        "weak_up_close": ("Attacker", {False: strong, True: weak}),
        "other_colour": ("Target" if mines else "FP color", colors),
        "supporters": ("Supporting units", plain(range(6))),
        "modifier": ("Other modifier", {value: signed(value) for value in range(-3, 4)}),
        "defence": ("Flank DR" if flank else "Front or flank DR", plain(range(9, 23))),
        "vehicle": ("Target", {False: "Not a vehicle", True: "Vehicle: no terrain"}),
        "terrain": ("Terrain DM", {value: signed(value) for value in range(-1, 6)}),
        "wall": ("Wall", walls),
    }
    shown, asked = _fields_shown(attack, rules), inputs(attack, rules)
    for field, (title, labels) in asking.items():
        if field not in shown:
            continue
        now, applies = getattr(attack, field), field in asked
        picks = (
            Pick(label, replace(attack, **{field: value}), applies and value == now) for value, label in labels.items()
        )
        if field in TYPED_FIELDS:
            typed = with_minus(now) if applies and now is not None and now not in labels else ""
            yield Question(title, tuple(picks), field, typed, applies, from_a_counter=True)
        else:
            yield Question(title, tuple(picks), applies=applies, from_a_counter=field == "mine_number")


def _notes(attack: Attack, rules: Edition) -> Iterator[str]:
    asked = inputs(attack, rules)
    if attack.kind == "mines":
        yield {
            "atb-sos": "Engineers do not set off hidden mines. FP 4 against red is unconfirmed.",
            "atb1": "Unconfirmed for this edition: these are the mines of Storms of Steel's rules update.",
            "sos1": "Unconfirmed: mines are taken to hit on a fixed number, which the app does not know.",
            "2nd": "Terrain does not help the target. The mines' owner may add CAPs.",
            "3rd": "Only the mines' owner may add CAPs.",
        }[rules.key]
        if "defence" not in asked:
            yield "That 4 over destroys is assumed for mines."
        return
    if attack.kind == "long":
        yield "Long range reaches to twice the unit's range."
    if attack.kind == "close" and rules.key == "atb-sos":
        yield "Against a red DR, close combat must use red FP."
    if "other_colour" in asked and attack.other_colour:
        yield "Only a unit with FP of one color may attack the other color."
    if attack.supporters and rules.first_edition:
        yield "+1 for each supporting unit is the later editions' figure."
    if "wall" in asked and attack.wall != "none" and rules.key == "atb1":
        yield "The wall's +1 is unconfirmed for this edition."
    yield "Declare CAPs before the roll. A second hit destroys a unit."
