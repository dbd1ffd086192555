"""The roster and the log as CSV that a spreadsheet opens, and in which no text becomes a formula or a date."""

import csv
import io
import re
from collections.abc import Iterable, Sequence

from cards_data.nations import nation_of
from tracker.asl.model import pieces
from tracker.asl.views.force_summary import glance
from tracker.asl.views.log import log
from tracker.core.command import require_kind
from tracker.core.history import standing
from tracker.formats.afvgame import Record

# A spreadsheet that is set to semicolons or tabs begins a cell at those too, whatever the quotes say.
_FORMULA = re.compile(r"(^|[;\t\r\n])(?=[\s\"]*[-=+@＝＋－＠])")
_MONTH_STARTS = "jan|feb|m[aä]r|apr|ma[yi]|jun|jul|aug|sep|o[ck]t|nov|de[cz]"
_MONTH = rf"(?:{_MONTH_STARTS})(?:uary?|ruary?|ch|z|il|e|i|y|ust|t|tember|ober|ember)?\b"
_NUMBER_OR_DATE = re.compile(
    rf"(?=.*\d)(?:[\d\s/.,:%()$€£eE+-]|{_MONTH}|[ap]m\b)++|true|false", re.IGNORECASE | re.DOTALL
)
"""Such as "9-1", "Mar 5", "5 PM" and "$3"."""


def roster_csv(record: Record, viewer: str) -> bytes:
    """A row for each vehicle and Gun that the viewer knows of. It can be imported as an order of battle."""
    require_kind(record.game, "asl")
    sight = record.game.seen_by(viewer)
    rows = (
        (
            *map(_as_text, (sheet.side.name, nation_of(sheet.nation).name, each.card.title, each.letter)),
            "yes" if each.when.elite else "no",
            _as_text(", ".join(glance(each).troubles)),
            "" if (leader := each.status.get("leader", "none")) == "none" else f"{leader} AL",
            _as_text("\n".join(text for part, text in sorted(each.parts.items()) if part.split(".")[0] == "note")),
        )
        for sheet in pieces.cards(sight)
        for each in sheet.pieces
    )
    return _csv(("Side", "Nation", "Vehicle", "Letter", "Elite", "Status", "Armor Leader", "Notes"), rows)


def log_csv(record: Record, viewer: str) -> bytes:
    """A row for each step that is in force and that the viewer knows of, oldest first."""
    if record.game.kind == "asl":
        lines = log(record.game.seen_by(viewer), record.steps)
        rows = ((ln.time, *map(_as_text, (ln.turn, ln.phase, ln.what, " ".join(ln.why), ln.secret))) for ln in lines)
        return _csv(("Time", "Turn", "Phase", "What", "Why", "Secret of"), rows)
    stories = ((step.at, step.story_for(viewer)) for step in standing(record.steps, viewer))
    return _csv(("Time", "What", "Why"), ([*map(_as_text, (at, what, " ".join(why)))] for at, (what, *why) in stories))


def _as_text(text: str) -> str:
    """An apostrophe is how spreadsheets mark text."""
    guarded = _FORMULA.sub(r"\1'", text)
    return f"'{guarded}" if _NUMBER_OR_DATE.fullmatch(guarded) else guarded


def _csv(header: Sequence[str], rows: Iterable[Sequence[str]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows([header, *rows])
    return text.getvalue().encode("utf-8-sig")  # Without a byte order mark, Excel reads it as Windows-1252.


SHEETS = {"roster": roster_csv, "log": log_csv}
