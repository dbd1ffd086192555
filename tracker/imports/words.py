"""The ordinary words of an order of battle, in English and as far as tables need them in other languages."""

import re
import unicodedata
from functools import lru_cache


@lru_cache(maxsize=8192)
def folded(word: str) -> str:
    """In lower case and without accents, as the words here are written."""
    return "".join(c for c in unicodedata.normalize("NFKD", word.casefold()) if not unicodedata.combining(c))


def _words(text: str) -> frozenset[str]:
    return frozenset(folded(text).split())


_COUNTING = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen "
    "eighteen nineteen twenty",
    "ein zwei drei vier funf sechs sieben acht neun zehn",
    "une deux trois quatre cinq six sept huit neuf dix",
    "uno dos tres cuatro cinco seis siete ocho nueve diez",
)
NUMBERS = {word: number for words in _COUNTING for number, word in enumerate(words.split(), 1)}
NUMBERS |= {"single": 1, "lone": 1, "pair": 2, "trio": 3, "dozen": 12}

FILLER = _words(
    "a an the of and plus also all each both with w/ w have has get gets got receive receives take takes bring brings "
    "is are on in at as to for from i i'll i've my we you you'll your he his they their will then by it its them "
    "enter enters entering entry arrive arrives arriving come comes coming reinforcement reinforcements reinforced "
    "tank tanks afv afvs vehicle vehicles gun guns at-gun aa art atg inf rcl ht halftrack halftracks half-track "
    "half-tracks truck trucks car cars armored armoured destroyer destroyers assault medium heavy light td tds "
    "captured ac counter counters id ids letter letters lettered qty count pcs ea total set sets setup up start "
    "starts board onboard on-board mit und ab stuck stk avec et au con y e en al vs versus against"
)
"""They say nothing that the game keeps, so nobody is told that they were passed over."""
DOUBTFUL = _words(
    "no not non none never without w/o except instead replace replaces replaced replacing or either if unless maybe "
    "perhaps optional optionally may might half some few several "
    "many couple more another less minus only remove removed "
    "delete drop dropped lose loses lost ignore per twice double don't doesn't won't isn't aren't can't cannot "
    "destroy destroyed kill killed exit exits wreck wrecks wrecked platoon platoons "
    "turn turns leader al kein keine nicht ohne oder sans pas ou sin"
)
"""Beside a vehicle's name, any of these may change how many there are, or what they have."""
NOT_ALL = _words(
    "or either choose choice pick optional optionally option options alternative alternatives alternatively instead "
    "variant if maybe not no removed eliminated destroyed killed dead lost losses casualties exited wreck wrecks oder"
)
"""In a short line or a heading, any of these may mean that what follows is not all in the game."""
REINFORCEMENTS = _words("reinforcement reinforcements verstarkung verstarkungen renforts refuerzos rinforzi")
ARRIVING = REINFORCEMENTS | _words("enter enters entering entry arrive arrives arriving")
UNITS = _words(
    "elements remnants army corps division div brigade bde regiment regt rgt battalion bn btn company coy co squadron "
    "sqn troop platoon plt battery detachment group force kampfgruppe kg abteilung abt kompanie zug yeomanry hussars "
    "lancers dragoons guards rtr hq command"
)
INFANTRY = _words(
    "squad squads half-squad half-squads halfsquad halfsquads hs crew crews leader leaders hero heroes commissar "
    "sniper snipers lmg lmgs mmg mmgs hmg hmgs mg mgs atr atrs psk psks pf pfs panzerfaust panzerfausts panzerschreck "
    "panzerschrecks baz bazooka bazookas piat piats dc dcs ft fts flamethrower flamethrowers mtr mortar mortars radio "
    "radios phone oba foxhole foxholes trench trenches wire mine mines minefield minefields roadblock roadblocks "
    "pillbox pillboxes bunker bunkers concealment dummy dummies infantry rifle engineers smc mmc sw cal fb "
    "stuka stukas factors horse horses motorcycle motorcycles"
)
"""What stays on the board, and has no card."""
NO_NAME = (
    FILLER
    | UNITS
    | INFANTRY
    | _words("type mark late half king white scout coastal defense turret roller ton model anti field pack long short")
)
"""Words that occur in names, and alone name nothing."""
YES = _words("yes y true 1 x ✓ ✔ all elite wahr ja j vrai oui si verdadero vero tak kyllä да")
NO = _words("no n false 0 - – none n/a falsch nein faux non falso nie nee nej ei нет") | {""}
AT_START = re.compile(r"(?i)(?:at |from the )?start|set[- ]?up|on[- ]?(?:board|map)|in[- ]play|initial|aufstellung")
"""What a table's column of turns says of those that do not enter later."""
DITTO = re.compile(r"(?i)[\"”〃](?: +[\"”〃])*|''|-?[\"”]-|ditto|dito|do\.|same(?: again| as above)?")

NATIONS_ABROAD = {
    word: nation
    for nation, words in {
        "german": "deutsch deutsche deutscher deutschland allemand allemands allemagne alemán alemanes alemania "
        "tedesco tedeschi germania duits duitsers duitsland tysk tyskland niemcy saksa alemão германия немцы ger heer",
        "russian": "russisch russische russen russland sowjetisch sowjets sowjetunion udssr russe russes russie urss "
        "soviétique soviétiques ruso rusos rusia soviético soviéticos russo russi sovietici rusland rysk ryssland zsrr "
        "rosja venäjä ссср русские rus rkka",
        "american": "amerikanisch amerikaner américain américains americano americanos americani amerikaans eeuu сша",
        "british": "britisch briten großbritannien britannique britanniques anglais británico británicos britannico "
        "inglesi brits brit",
        "italian": "italienisch italiener italien italiens italie italiano italianos italiani italia",
        "french": "französisch franzosen frankreich français francés franceses francia francese francesi",
        "japanese": "japanisch japaner japonais japon japonés giapponese giappone ija",
        "finnish": "finnisch finnen finnland finlandais suomi",
        "hungarian": "ungarisch ungarn hongrois húngaro ungherese",
        "romanian": "rumänisch rumänien roumain roumains rumano rumeno",
        "polish": "polnisch polen polonais polaco polacco polska",
    }.items()
    for word in _words(words)
}
"""What other languages, and shorthand, call the nations."""


def count_of(text: str) -> int | None:
    """Reads "3", "x3", "three" and a spreadsheet's "3.0". None if it is no whole number of vehicles."""
    if folded(text.strip()) in NUMBERS:
        return NUMBERS[folded(text.strip())]
    text = text.casefold().strip(" x×")
    if not re.fullmatch(r"\+?\d{1,9}([.,]\d{1,2}|(\.\d+)?e\+?0?\d)?", text):
        return None
    number = float(text.replace(",", "."))
    return int(number) if number.is_integer() else None
