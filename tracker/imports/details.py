"""What a line may say of its vehicles besides their type, count and letters: a turn, a leader, equipment."""

import re
from collections.abc import Iterator
from typing import Literal, cast

from cards_data.frozen import frozen
from tracker.imports.words import NUMBERS

DetailKind = Literal["vague_turn", "turn", "leader", "elite", "schuerzen", "gyro", "weapon", "squad", "figure", "aside"]

RATING = r"(?:8-1|9-1|9-2|10-2|6\+1)"
_TURN = r"(?:(?:game[- ])?turn|gt|(?:spiel)?runde|spielzug|tour|turno|beurt)"
_NUMBER = rf"(?:[0-9]{{1,3}}|{'|'.join(list(NUMBERS)[:12])})"
_ORDINALS = ("first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")
_ARMOR_LEADER = r"(?:(?-i:AL)|a\.l\.|armou?r(?:ed)?[- ](?:leader|ldr)|(?:tank )?commander|panzerf(?:ü|ue)hrer)"
_WITH = r"(?:one |1 )?(?:with |has |led by |w/ ?)(?:an? |the )?"
_SEAT = r"(?: in (?-i:[A-Z])(?= *(?:[,;)]|$)))?"
_NOT = r"(?:(?:no|not|non|without|w/o|ohne|keine?|nicht|sans|sin)[- ](?:an? |any |the )?)?"
_FORMS: dict[DetailKind, str] = {
    "vague_turn": rf"(?:by|until|till|(?<!or )after|before|through) {_TURN} ?{_NUMBER}"
    rf"|{_TURN}s? ?{_NUMBER}(?:[-–/]| or | to | and turn ){_NUMBER}(?! ?[x×])",
    "turn": rf"(?:on or after )?{_TURN}[ :#.]{{0,2}}{_NUMBER}"
    rf"|(?:[0-9]{{1,2}}(?:st|nd|rd|th)|{'|'.join(_ORDINALS)}) {_TURN}",
    "leader": rf"(?:{_WITH}|1 ?[x×] ?|one |an? )?"
    rf"(?:{RATING} ?{_ARMOR_LEADER}|{_ARMOR_LEADER}[ :(]{{1,2}}{RATING}){_SEAT}"
    rf"|(?:{_WITH}|(?<=\()){RATING}(?: leader)?{_SEAT}",
    "elite": rf"{_NOT}[eé]lite",
    "schuerzen": rf"{_NOT}(?:sch(?:ü|ue|u)rzen|(?:side[- ]?)?skirts|(?-i:Sz))",
    "gyro": rf"{_NOT}gyro(?:stabili[sz]er)?s?",
    "weapon": rf"{_NOT}(?:optional )?(?:aa|b|c|r)mgs?",
    "squad": r"(?:[0-9]{1,2} ?[x×] ?)?(?:[1-8][-–][0-9][-–](?:10|[0-9])|(?:[6-9]|10)[-–+][0-3])s?",
    "figure": r"(?-i:ELR|SAN)[ :=]{0,3}[0-9]",
    "aside": r"(?:(?-i:[A-Z])|[0-9]{1,3}(?:st|nd|rd|th)) (?:company|coy|squadron|sqn|troop|platoon|plt)"
    r"|(?:company|coy|squadron|sqn|troop|platoon) (?:(?-i:[A-Z])|[0-9](?=:))"
    r"|hex(?:es|row)? [0-9]{0,2}[a-z]{1,2}[0-9]{0,2}|(?<=\b(?:in|on|at) )[0-9]{1,2}(?-i:[A-Z]{1,2})[0-9]{1,2}"
    r"|boards? [0-9]{1,2}(?! ?[x×])|[0-9]{1,4} ?(?:bpv|pts|points|vp|cpp)|(?-i:[NSEW]) edge",
}
_DETAIL = re.compile(
    rf"(?<![\w-])(?:{'|'.join(f'(?P<{kind}>{form})' for kind, form in _FORMS.items())})(?!\w|-[0-9])", re.IGNORECASE
)
_MAY_HAVE_DETAILS = re.compile(
    r"[0-9]|turn|gt|runde|zug|tour|beurt|lite|rzen|skirt|sz|gyro|mg|co(?:mpan)?y|sq|troop|pl(?:atoon|t)|hex|edge"
)
"""Most sentences have none of these, and this is far quicker to rule out."""
_NEGATION = re.compile(r"(?i)(no|not|non|without|w/o|ohne|keine?|nicht|sans|sin)[- ]")


@frozen
class Detail:
    kind: DetailKind
    text: str

    @property
    def denied(self) -> bool:
        """As in "not elite" and "no Schuerzen"."""
        return bool(_NEGATION.match(self.text))

    @property
    def number(self) -> int:
        """Of a turn, a SAN or an ELR."""
        if figures := re.search("[0-9]+", self.text):
            return int(figures[0])
        words = re.findall(r"\w+", self.text.casefold())
        return _ORDINALS.index(words[0]) + 1 if words[0] in _ORDINALS else NUMBERS.get(words[-1], 0)

    @property
    def rating(self) -> str:
        """Of a leader."""
        return str(re.findall(RATING, self.text)[0])

    @property
    def letter(self) -> str:
        """Of the vehicle that a leader is in, if it says."""
        match = re.search(r"(?: in | \()([A-Z])\)?$", self.text)
        return match[1] if match else ""

    @property
    def track(self) -> str:
        """The key of the track that equipment is fitted on."""
        return self.text.casefold().split()[-1].removesuffix("s") if self.kind == "weapon" else self.kind


def split_at_details(text: str) -> Iterator[str | Detail]:
    """The details of a text, and the stretches between them, in order."""
    done = 0
    for match in _DETAIL.finditer(text) if _MAY_HAVE_DETAILS.search(text.casefold()) else ():
        yield text[done : match.start()]
        yield Detail(cast(DetailKind, match.lastgroup), match[0])
        done = match.end()
    yield text[done:]
