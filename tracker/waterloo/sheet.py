"""The record sheet for paper, and the game in a few lines of text."""

from collections.abc import Iterator

from cards_data.base import counted, dotted
from tracker.core.state import Sight
from tracker.core.view import ReferencePage, ReferenceTable
from tracker.waterloo.campaign import NAMES, Campaign, hour_words, turn_words
from tracker.waterloo.commands import DEFAULTS, PLACES, PLACES_OF

_USUAL_DAYS = 5


def record_sheet(sight: Sight, blank: bool = False) -> ReferencePage:
    """The totals with room for a pencil, the turn record and the defaults in force."""
    campaign = Campaign.of(sight)
    tables = (_totals(campaign, blank), _turn_record(campaign, blank), _defaults(campaign))
    note = "Combat factors, in pencil." if blank else " ".join(standing(campaign))
    return ReferencePage("record", "Record", sight.name, tables, note)


def _totals(campaign: Campaign, blank: bool) -> ReferenceTable:
    rows = []
    for side, name in NAMES.items():
        for place in PLACES_OF[side]:
            total = "" if blank else str(getattr(campaign.army(side), place))
            rows.append((f"{name} {PLACES[place]}", total, *[""] * 8))
    return ReferenceTable("Combat factors", (4, *[1] * 9), (), tuple(rows))


def _turn_record(campaign: Campaign, blank: bool) -> ReferenceTable:
    now, last = campaign.turn, campaign.last_turn
    last_day = max(now.day, last.day if last else 15 + _USUAL_DAYS)
    rows = []
    for day in range(16, last_day + 1):
        cells = []
        for hour in campaign.hours():
            moving = NAMES[now.side] if not blank and (day, hour) == (now.day, now.hour) else ""
            cells.append(dotted(moving, "last" if last and (day, hour) == (last.day, last.hour) else ""))
        rows.append((f"{day} June", *cells))
    heads = ("", *map(hour_words, campaign.hours()))
    return ReferenceTable("Turn record", (1,) * len(heads), heads, tuple(rows))


def _defaults(campaign: Campaign) -> ReferenceTable:
    rows = []
    for name, (title, values) in DEFAULTS.items():
        rows.append(
            (title, next(words for words, value in values.items() if value == getattr(campaign.defaults, name)))
        )
    return ReferenceTable("Unconfirmed defaults", (1, 1), (), tuple(rows))


def standing(campaign: Campaign) -> Iterator[str]:
    """Sentences on the turn, the defection that is owed and who has won."""
    verdict = campaign.verdict()
    yield f"{turn_words(campaign.turn)}: {NAMES[campaign.turn.side]} to move."
    if campaign.defection_owed:
        yield f"{counted(campaign.defection_owed, 'PAA factor')} must still defect."
    yield f"{verdict.headline}. {verdict.reason}".strip()
