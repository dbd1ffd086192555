"""How each kind of figure is shown and typed. A reader raises ValueError with what it would have taken."""

import re
from collections.abc import Callable, Iterable, Mapping
from typing import Any

from cards_data import wording
from cards_data.armament import Breakdown, Number, Weapon
from cards_data.base import CardError, in_words, plain_text, signed
from cards_data.dates import Period, parse_period
from cards_data.editing.overrides import REWRITTEN, Outline
from cards_data.frozen import frozen
from cards_data.schema import Survival

NONE = "none"
_MINUS = str.maketrans("−–", "--")


@frozen
class Notation:
    show: Callable[[Any], str]
    read: Callable[[str, Any], Any]
    """Given the text and the present value, the new value. None takes the thing away."""
    choices: tuple[str, ...] = ()
    """The usual answers, which take one tap."""
    example: str = ""
    """What to type. Empty if the choices are all there is."""


def one_of(values: Mapping[str, Any]) -> Notation:
    """A choice among labelled values. Letter case is ignored unless it tells two labels apart."""

    def read(text: str, _: Any) -> Any:
        if text in values:  # Only letter case distinguishes a heavy tank from a half-track.
            return values[text]
        for label, value in values.items():
            if label.casefold().translate(_MINUS).lstrip("+") == text.casefold().translate(_MINUS).lstrip("+"):
                return value
        raise ValueError(f"it is {in_words(values, 'or')}")

    return Notation(lambda now: next((k for k, v in values.items() if v == now), str(now or NONE)), read, tuple(values))


COLORS = one_of({"as its nation": None, "black": "black", "red": "red", "red until 1943": "american"})
SIZE = one_of({signed(size): size for size in range(-3, 4)})
YES_NO = one_of({"no": False, "yes": True})
FLAG = Notation(lambda now: "yes" if now else "no", YES_NO.read, YES_NO.choices)


def whole(least: int, most: int, usual: Iterable[int] = (), optional: bool = True) -> Notation:
    """A whole number from `least` to `most`, or none if it is `optional`. `usual` are offered as choices."""

    def read(text: str, _: Any) -> int | None:
        if optional and text.casefold() in (NONE, ""):
            return None
        if not re.fullmatch(r"[-+]?[0-9]{1,6}", plain := text.translate(_MINUS)) or not least <= int(plain) <= most:
            raise ValueError(f"it is a whole number from {least} to {most}")
        return int(plain)

    choices = tuple(map(str, usual))
    if optional:
        choices = (NONE, *choices)
    return Notation(lambda now: NONE if now is None else str(now), read, choices, f"a number from {least} to {most}")


def _decimals(text: str, most: int, what: str) -> list[float]:
    parts = [] if text.casefold() in (NONE, "") else re.split(r" *(?:to|-|–) *", text.replace(",", "."))
    if len(parts) > most or not all(re.fullmatch(r"[0-9]{0,3}\.?[0-9]+", part) for part in parts):
        raise ValueError(f"it is {what}")
    return [float(part) for part in parts]


TONS = Notation(
    lambda now: f"{now:g}" if now else NONE,
    lambda text, _: next(iter(_decimals(text, 1, "a number such as 23.5")), None),
    example="tons, such as 23.5",
)
RARITY = Notation(
    lambda now: " to ".join(f"{value:g}" for value in now) or NONE,
    lambda text, _: _decimals(text, 2, "one or two numbers, such as 1.2 to 1.5"),
    example="1.3, or 1.2 to 1.5",
)


def _read_name(text: str, _: Any) -> str:
    if not text:
        raise ValueError("a card needs a name")
    return plain_text(text, 40)


def _read_note(text: str, now: Outline | None) -> Outline | None:
    if not text or (now and now["text"] == text):
        return now if text else None
    return {**(now or {}), **REWRITTEN, "text": plain_text(text, 2000)}


NAME = Notation(str, _read_name, example="the name on the counter")
NOTE = Notation(
    lambda now: now["text"] if now else "",
    _read_note,
    example="the rule in your own words, or nothing to take it away",
)


def _period(text: str) -> Outline:
    try:
        return parse_period(text).model_dump(mode="json")
    except CardError as error:
        reason = (
            "it ends before it starts" if "before" in str(error) else "dates are written 1942, 7/42–1944 or from 9/43"
        )
        raise ValueError(reason) from None


def dates(never: Any, always: Any, words: tuple[str, str]) -> Notation:
    """Something that a type has never, always, or for a period. `words` are those for never and always."""

    def show(now: Any) -> str:
        return (Period(**now).words or words[1]) if isinstance(now, dict) else words[bool(now)]

    def read(text: str, _: Any) -> Any:
        return {"": never, words[0]: never, words[1]: always}[text.casefold()] if is_word(text) else _period(text)

    def is_word(text: str) -> bool:
        return text.casefold() in ("", *words)

    return Notation(show, read, words, "dates, such as 1942, 7/42–1944 or from 9/43")


def _dated(text: str, figure: str, expected: str) -> list[tuple[re.Match[str], Outline]]:
    """Read "6 (1942), 5 (1943)" as each figure with its period."""
    entries = []
    for entry in re.split(r"[,;](?![^(]*\))", text):
        if not (match := re.fullmatch(rf" *(?:{figure}) *(?:\((?P<period>[^()]*)\))? *", entry, re.IGNORECASE)):
            raise ValueError(expected)
        entries.append((match, _period(match["period"] or "")))
    return entries


def _roll(digits: str) -> int:
    if not 1 <= int(digits) <= 13:
        raise ValueError("the number is from 1 to 13")
    return int(digits)


def supply(code: str) -> Notation:
    """A kind of ammunition or a dispenser, with its numbers by date."""
    example = f"{code}6, or {code}6 (1942), {code}5 (from 1943)"

    def show(now: Outline | None) -> str:
        return wording.numbers_by_date(code, tuple(Number(**each) for each in now["numbers"])) if now else NONE

    def read(text: str, now: Outline | None) -> Outline | None:
        if text.casefold() in (NONE, ""):
            return None
        entries = _dated(text, rf"unlimited|(?:{code})? *(?P<number>[0-9]{{1,4}})", f"it is written {example}")
        numbers = [{**period, "number": match["number"] and _roll(match["number"])} for match, period in entries]
        return {**(now or {}), "code": code, "numbers": numbers}

    numbered = () if code == "IR" else tuple(f"{code}{number}" for number in range(2, 11))
    return Notation(show, read, (NONE, *numbered, "unlimited"), example)


def _show_breakdown(now: list[Outline] | None) -> str:
    entries = [Breakdown(number=12)] if now is None else [Breakdown(**each) for each in now]
    return ", ".join(wording.with_period(wording.breakdown_label(each), each.words) for each in entries) or NONE


def _read_breakdown(text: str, now: list[Outline] | None) -> list[Outline] | None:
    if text.casefold() in (NONE, "b12"):
        return [] if text.casefold() == NONE else None
    figure = r"(?P<kind>X|circled *B?|B?) *(?P<number>[0-9]{1,4})"
    effects = {"x": "disable", "c": "low-ammo"}
    return [
        {**period, "number": _roll(match["number"]), "effect": effects.get(match["kind"][:1].lower(), "malfunction")}
        for match, period in _dated(text, figure, "it is written B11, X10 or circled B9")
    ]


BREAKDOWN = Notation(
    _show_breakdown,
    _read_breakdown,
    ("B12", "B11", "B10", "B9", "X12", "X11", "X10", "circled B11", "circled B10", "circled B9"),
    "B11, X10, or B11 (until 1940), circled B11 (from 1941)",
)


def _read_survival(text: str, now: Outline | None) -> Outline | None:
    if text.casefold() in (NONE, ""):
        return None
    if not (match := re.fullmatch(r"([Rr]ed +)?(CS|cs)? *([0-9]{1,4})(?:, *trailer cs *([0-9]{1,4}))?", text)):
        raise ValueError("it is written CS 5, cs 5 or red CS 5")
    trailer = match[4] and _roll(match[4])
    return {"number": _roll(match[3]), "crew": match[2] != "cs", "burns_easily": bool(match[1]), "trailer": trailer}


SURVIVAL = Notation(
    lambda now: wording.survival_label(Survival(**now)) if now else NONE,
    _read_survival,
    tuple(f"{kind} {number}" for kind in ("CS", "red CS", "cs") for number in range(2, 8)),
    "CS 5, cs 5 or red CS 5",
)

_MG_MOUNTS = {"BMG": "bow", "CMG": "coaxial", "AAMG": "aa", "RMG": "turret-rear", "SIDE MG": "side"}
_FLAME_MOUNTS = {"T": "turret", "B": "bow", "S": "side", "R": "rear"}
_OTHER_KINDS = {"ATR": "atr", "PIAT": "piat", "BAZ": "bazooka", "PSK": "psk", "DC": "demolition"}
_GUN_EXAMPLE = "a gun such as 75L or 105*, a flamethrower such as TF24, CMG 4 or ATR"


def armament(weapon_id: str) -> Notation:
    """What a main or secondary weapon is, as its counter writes it."""

    def show(now: Outline | None) -> str:
        if not now:
            return NONE
        weapon = Weapon.model_validate({**now, "ammo": ()})
        label = wording.weapon_label(weapon)
        return f"{label} {weapon.firepower}" if weapon.kind == "mg" else label

    def read(text: str, now: Outline | None) -> Outline | None:
        typed = text.upper()
        if typed in (NONE.upper(), ""):
            return None
        figures: Outline
        if gun := re.fullmatch(r"([0-9]{1,3}(?:\.[0-9])?)(\*|LL?)?", typed):
            kind = "mortar" if now and now["kind"] == "mortar" else "gun"
            figures = {"kind": kind, "caliber": float(gun[1]), "barrel": "short" if gun[2] == "*" else gun[2]}
        elif flame := re.fullmatch(r"([TBSR])F *([0-9]{1,3})", typed):
            figures = {"kind": "flamethrower", "mount": _FLAME_MOUNTS[flame[1]], "firepower": int(flame[2])}
        elif mg := re.fullmatch(rf"({'|'.join(_MG_MOUNTS)}) *([0-9]{{1,3}})", typed):
            figures = {"kind": "mg", "mount": _MG_MOUNTS[mg[1]], "firepower": int(mg[2])}
        elif typed in _OTHER_KINDS:
            figures = {"kind": _OTHER_KINDS[typed]}
        else:
            raise ValueError(f"it is {_GUN_EXAMPLE}")
        if now and now["kind"] == figures["kind"]:
            return {**now, **figures}
        # Another kind of weapon keeps its place in the vehicle, and nothing else.
        turret = now["turret"] if now else None
        return {"id": weapon_id, "mount": "bow" if turret in (None, "NT") else "turret", "turret": turret, **figures}

    return Notation(show, read, (NONE,), _GUN_EXAMPLE)


def machine_gun(weapon_id: str, mount: str) -> Notation:
    """An MG, written as its firepower. Giving one fits the MG if the card has none in that place."""
    strength = whole(1, 99, (1, 2, 3, 4, 5, 6, 8))

    def read(text: str, now: Outline | None) -> Outline | None:
        firepower = strength.read(text, None)
        return firepower and {**(now or {"id": weapon_id, "kind": "mg", "mount": mount}), "firepower": firepower}

    return Notation(lambda now: strength.show(now and now["firepower"]), read, strength.choices, strength.example)


def _show_fitted(now: Outline) -> str:
    if now["letters"]:
        return f"on {in_words(now['letters'])}"
    return "optional" if now["optional"] else "always"


def _read_fitted(text: str, now: Outline) -> Outline:
    if text.casefold() in ("always", "optional"):
        return {**now, "optional": text.casefold() == "optional", "letters": []}
    letters = [word for word in re.split(r"[ ,]+", text.upper().removeprefix("ON ")) if word != "AND"]
    if not all(letter.isalnum() and len(letter) <= 2 for letter in letters):
        raise ValueError("it is always, optional, or ID letters such as E and F")
    return {**now, "optional": True, "letters": letters}


FITTED = Notation(
    _show_fitted,
    _read_fitted,
    ("always", "optional"),
    "the ID letters that may have it, such as E and F",
)


def _read_kept(text: str, now: Outline) -> Outline | None:
    return now if YES_NO.read(text, None) else None


KEPT = Notation(FLAG.show, _read_kept, YES_NO.choices)
