"""Lines and cells that say whose the vehicles are."""

import re
from collections.abc import Sequence
from functools import lru_cache

from cards_data.frozen import frozen
from cards_data.nations import named_nation, uses
from cards_data.ordnance.schema import CardType
from tracker.imports.words import NATIONS_ABROAD, folded

SIDE_WORDS = {"axis": "Axis", "allies": "Allies", "allied": "Allies", "attacker": "Attacker", "defender": "Defender"}
_ELITE = re.compile(r"(?<!non-)(?<!non )(?<!not )\belite\b", re.IGNORECASE)
_SS = re.compile(r"(?:Waffen[- ])?\bSS\b", re.IGNORECASE)
_COUNTRIES = {
    **dict.fromkeys(("soviet union", "red army"), "russian"),
    **dict.fromkeys(("great britain", "united kingdom", "england", "english"), "british"),
    **{"united states": "american", "wehrmacht": "german", "vichy french": "french", "vichy france": "french"},
    **NATIONS_ABROAD,
}
_FILLER = re.compile(r"\b(the|forces?|army|player|side|vehicles?|afvs?|armou?r|ob|oob|order of battle)\b", re.I)
_PLACES = re.compile(
    r"germany|russia|ussr|soviet union|america|britain|great britain|england|canada|australia|italy|japan|china|france"
    r"|finland|poland|belgium|yugoslavia|denmark|netherlands|holland|greece|romania|hungary|slovakia|croatia|bulgaria"
    r"|(north|south) korea|vichy"
)


@frozen
class Heading:
    """What holds for the vehicles below it."""

    nation: str | None = None
    side: str = ""
    elite: bool = False
    ss: bool = False
    turn: int | None = None
    firm: bool = True
    """Whether the nation was said outright. If not, another nation's own vehicles end it."""

    def is_for(self, cards: Sequence[CardType]) -> bool:
        """Whether its nation uses all these types."""
        return all(self.nation and uses(self.nation, card) for card in cards)


@lru_cache(maxsize=4096)
def heading_of(text: str) -> Heading | None:
    """Reads "German", "Elite Russian forces", "Waffen-SS" or "Allies"."""
    rest, elite = _ELITE.subn(" ", text)
    rest, ss = _SS.subn(" ", rest)
    rest = re.sub(r"[():,\[\]]", " ", rest).strip(" -–")
    for words in (rest, " ".join(_FILLER.sub(" ", rest).split())):
        if side := SIDE_WORDS.get(words.casefold()):
            return Heading(None, side, bool(elite))
        words = _COUNTRIES.get(folded(words), folded(words))
        if nation := named_nation(words) or named_nation(words.removesuffix("s")):
            return Heading(nation, "", bool(elite), bool(ss))
        if ss and not words:
            return Heading("german", "", bool(elite), True)
    return None


def is_place(words: str) -> bool:
    """Whether it names a country, which may be where the battle is and not who fights it."""
    return bool(_PLACES.fullmatch(words.casefold()))
