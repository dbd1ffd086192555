"""Taking forum, Markdown and e-mail markup, bullets and row numbers off a line."""

import html
import re
from collections.abc import Iterable

_ANY_MARKUP = re.compile(r"[\[<*_`~&]")
_TAGS = re.compile(
    r"\[/?(?:\*|(?-i:[bius])|list|li|ul|ol|code|quote|color|size|font|url|center|indent|spoiler|table|tr|h[1-6]|hr)"
    r"(?:=[^\]]*)?\]|</?(?:li|ul|ol|br|p|div|span|strong|em|h[1-6]|table|tr)\b[^<>]*>",
    re.IGNORECASE,
)
_CELL_TAGS = re.compile(r"\[/?t[dh]\]|</?t[dh]\b[^<>]*>", re.IGNORECASE)
_LINK = re.compile(r"\[([^\[\]]+)\]\([^()\s]*[/.][^()\s]*\)")
_EMPHASIS = re.compile(r"\*\*+|__+|`+|(?<![\w*])[*_](?=\w)([^*_]+)(?<=\S)[*_](?![\w*])")
_STRUCK = re.compile(r"~~[^~]+~~|\[(s|strike)\][^\[]+\[/\1\]|<(s|del)>[^<]+</\2>")
_BULLETS = re.compile(r"^(?:(?:[-–—*•·◦▪●○■►→✓✔☐>=_+]+|#+(?![0-9])|o(?=\s)|\[[ xX]\]\s)\s*)+")
_ROW_NUMBER = re.compile(r"(?:#([0-9]{1,3})[.:)]?\s+|([0-9]{1,3})(?:\)\s*|\.\s+|\.(?=[A-Z])))")
_FIRST_NUMBER = re.compile(r"[#\"]?([0-9]{1,3})(?![0-9/]|-[0-9]|\s*[x×*]|\.[0-9])")


def unmarked(text: str) -> str:
    """The words of a line, without tags, emphasis, bullets or what is struck out."""
    return _BULLETS.sub("", without_emphasis(text).strip(" \t|")).rstrip("-–—*#=_| \t")


def without_emphasis(text: str) -> str:
    """The words of a line or a cell, without tags, links, emphasis or what is struck out."""
    if not _ANY_MARKUP.search(text):
        return text
    text = _TAGS.sub(" ", _LINK.sub(r"\1", _STRUCK.sub("", text)))
    text = _EMPHASIS.sub(lambda match: match[1] or "", text)
    return re.sub(r"&#?\w+;", lambda match: html.unescape(match[0]), text)


def with_tabs(line: str) -> str:
    """A row of a forum's or a web page's table, with a tab before each cell."""
    return _CELL_TAGS.sub(lambda match: "" if "/" in match[0][:2] else "\t", line)


def has_struck_words(text: str) -> bool:
    """Whether some of it is struck out."""
    return bool(_STRUCK.search(text))


def without_row_number(line: str) -> tuple[int | None, str]:
    """The number of "2. Tiger I" or "#2 Tiger I", if it has one, and the rest."""
    if match := _ROW_NUMBER.match(line):
        return int(match[1] or match[2]), line[match.end() :]
    return None, line


def runs_of_numbers(lines: Iterable[tuple[str, str]]) -> dict[str, int]:
    """Of lines given with their places, those that begin 1, 2, 3 and so on. Each place has the length of its run."""
    runs: list[list[str]] = [[]]
    for where, text in lines:
        if not (match := _FIRST_NUMBER.match(unmarked(text[:400]))):
            continue
        if int(match[1]) == 1:
            runs.append([where])
        elif int(match[1]) == len(runs[-1]) + 1:
            runs[-1].append(where)
        else:
            runs.append([])
    return {where: len(run) for run in runs if len(run) > 1 for where in run}
