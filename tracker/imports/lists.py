"""An order of battle that someone typed: deciding what each line is.

`markup` cleans a line, `tokens` cuts it up, `phrases` deals the tokens to the things listed, `entries` reads each
thing, and `listing` gives it its nation. `gathering` holds what has been read.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from tracker.imports import markup, sentences
from tracker.imports.dates import date_within, is_a_date, theater_named
from tracker.imports.entries import read_phrase
from tracker.imports.facts import rule_label
from tracker.imports.gathering import Gathering
from tracker.imports.heading_lines import enter_nation, take_heading
from tracker.imports.headings import Heading, heading_of, is_place
from tracker.imports.listing import Given, list_phrases
from tracker.imports.order import LineKind, OrderEntry, tidy
from tracker.imports.phrases import Phrase, is_counted_thing, is_infantry, phrases_of
from tracker.imports.prose_lines import take_prose
from tracker.imports.sentences import details_in, other_words
from tracker.imports.spotting import NameIndex
from tracker.imports.tokens import Token, tokens_of
from tracker.imports.words import DITTO

_LONGEST_LINE = 1000
_LABELLED = re.compile(
    r"(scenario|szenario|title|subject|name|date|datum|theat(?:er|re)|nation|nationality|side)\s*[:=,;\t]\s*(.*)", re.I
)
_ABOUT_THE_FILE = re.compile(
    r"(exported|created|generated|saved|updated|printed|author|source|posted)( on| by| from|:)"
    r"|sep(=|$)|(from|to|cc|sent):"
    r"|(on .* )?[\w ]+ (wrote|said):$|date:.*\b2[0-9]{3}\b|(hi|hello|hey|dear|hallo)\b[^0-9]{0,30}$|(sub-?)?totals?\b",
    re.IGNORECASE,
)
_FAREWELL = re.compile(r"(?i)(cheers|(kind |best )?regards|thanks|best|yours|see you.*|roll low|gru(ß|ss).*)[,.!]?")
_FIGURES = re.compile(r"[0-9\s,;.|]{40,}")
_Outcome = tuple[LineKind, str]


@dataclass
class ListReader(Gathering):
    """Gathers an order a line at a time."""

    runs: dict[str, int] = field(default_factory=dict)
    """The lines that begin 1, 2, 3 and so on, as `markup.runs_of_numbers` gives them."""
    _rules: Literal["rules", "victory", None] = None
    """The block of text that the last line was in."""
    _signed: bool = False
    _quoted: set[bool] = field(default_factory=set)

    @cached_property
    def index(self) -> NameIndex:
        return NameIndex(self.finder)

    def entry(self, text: str, count: str = "") -> OrderEntry:
        """The first thing that some words list. The count is among the words unless it is given."""
        phrase = phrases_of(self.tokens(text), self.finder)[0]
        return read_phrase(phrase, self.heading, self.finder, self.where, count).entry

    def tokens(self, text: str) -> list[Token]:
        """Those of as much of the text as a line can have."""
        return tokens_of(text[:_LONGEST_LINE], self.index)

    def begin_afresh(self) -> None:
        """Forget the headings above, as at the top of another sheet or column."""
        self.set_turn(None)
        self.heading, self.nation_heading, self._rules, self.turn_above = Heading(), None, None, None
        self.turn_of_all = None

    def take_line(self, text: str) -> None:
        """Read a line, or the player's correction of it, and record what it became."""
        corrected = self.corrections.lines.get(self.where)
        if corrected == "":
            self.record(text, "unused", "Left out by you")
            return
        text = corrected or text
        line = markup.unmarked(text[: 20 * _LONGEST_LINE])
        if markup.has_struck_words(text[:_LONGEST_LINE]):
            self.tell("what is struck out is left out.")
        if self.entries and DITTO.fullmatch(line):
            self.record(text, "unused")
            self.ask("it may repeat the line above, but adds no vehicle.")
            return
        if not any(map(str.isalnum, markup.without_row_number(f"{line} ")[1])):
            self.turn_above = None
            return
        known = len(self.entries)
        condition, self.condition = self.condition, ""
        kind, became = self._read(line)
        if condition and kind == "vehicles":
            self.ask(f'it is imported with all that follows, though the line above says "{condition}".')
        self.record(text, kind, became)
        if kind == "vehicles" and not corrected:
            self._check_the_line(text, self.entries[known:])

    def _check_the_line(self, text: str, entries: Sequence[OrderEntry]) -> None:
        if re.match(r"\s*-[0-9]", text):
            self.tell("the dash before the number is read as a bullet.")
        if len(text) > _LONGEST_LINE:
            self.ask(f"only its first {_LONGEST_LINE:,} characters are read.")
        is_quoted = text.lstrip().startswith(">")
        if self._quoted == {not is_quoted}:
            self.ask("both the quoted list and the answer to it are imported.")
        self._quoted.add(is_quoted)
        if re.match(r"\s*#\s", text) and entries:
            self.ask("it begins with #, but is not taken for a comment.")

    def _read(self, line: str) -> _Outcome:
        if not self._rules and _FIGURES.fullmatch(line):
            self.ask("its numbers belong to no vehicle, and are not used.")
            return "unused", ""
        if _ABOUT_THE_FILE.match(line[:200]) or line.startswith("//"):
            if any(token.kind == "name" and not token.text.isalpha() for token in self.tokens(line)):
                self.ask("it names a vehicle, but is taken for a remark about the list.")
            return "unused", ""
        if _FAREWELL.fullmatch(line) or (self._signed and line.isalpha() and not heading_of(line)):
            self._signed = not self._signed or not line.isalpha()
            return "unused", ""
        self._signed = False
        if self.take_labelled(line):
            self._rules = None
            return "fact", "About the scenario"
        if label := rule_label(line):
            is_victory, words = label
            if words:
                self._rules = None
                return self._take_rule(words, is_victory)
            self._rules = "victory" if is_victory else "rules"
            return "heading", "Heads the scenario's text"
        if outcome := self._take_fact(line):
            return outcome
        row_number, line = markup.without_row_number(line)
        tokens = self.tokens(line)
        if not tokens:
            return "unused", ""
        if self._rules and not self._ends_the_rules(tokens, row_number):
            return self._take_rule(line, self._rules == "victory", runs_on=row_number is None and line[0].islower())
        self._rules = None
        if sentences.says_victory(tokens):
            return self._take_rule(line, is_victory=True)
        return self._take_words(line, tokens, row_number)

    def is_labelled(self, line: str) -> bool:
        """Whether it is a label and one value, like "Date: July 1943"."""
        return bool((match := _LABELLED.fullmatch(line)) and "," not in match[2])

    def take_labelled(self, line: str) -> bool:
        """Reads "Date: July 1943" and its like, if the line is one."""
        if not (match := _LABELLED.fullmatch(line)):
            return False
        label, value = match[1].casefold(), match[2].strip(" ,;\t")
        if label in ("nation", "nationality", "side"):
            if any(token.kind == "name" for token in self.tokens(value)[1:]):
                return False
            enter_nation(self, heading_of(value) or Heading(side=tidy(value)))
        elif value and label in ("date", "datum"):
            self.take_date(date_within(value) or value)
        elif value and label.startswith("theat"):
            self.take_theater(value)
        elif value:
            self.name = ""
            self.take_title(re.sub(r"(?i)^((re|fwd?|aw): *)+", "", value))
        return True

    def _take_fact(self, line: str) -> _Outcome | None:
        """A line that is nothing but a nation, a date, a theater, a length or a scenario's number."""
        if len(line) > 60:
            return None
        text = line.strip(' ,;\t"')
        is_squad = re.fullmatch(r"[0-9]{1,2}-[0-9]-[0-9]{1,2}", text)  # A 4-6-7 is written like a date.
        if heading := heading_of(text):
            self._rules = None
            return enter_nation(self, heading)
        if (is_a_date(text) and not is_squad) or re.fullmatch("19[0-9]{2}", text):
            self.take_date(text)
            self._forget_the_place()
            return "fact", "The date"
        if theater_named(text):
            self.take_theater(text)
            return "fact", "The theater"
        became = self.facts.take_length_or_number(text)
        return ("fact", became) if became else None

    def _forget_the_place(self) -> None:
        """A country on the line above the date is where the battle is."""
        if self.lines and self.lines[-1].kind == "heading" and is_place(self.lines[-1].text) and not self.entries:
            self.lines[-1] = replace(self.lines[-1], kind="unused", became="A place")
            self.headings.pop()
            self.begin_afresh()

    def _ends_the_rules(self, tokens: Sequence[Token], row_number: int | None) -> bool:
        """Whether a line among the rules is a heading, or plainly lists vehicles."""
        phrases = [phrase for phrase in phrases_of(tokens, self.finder) if phrase.names]
        if not phrases:
            is_heading = tokens[0].plain in ("elements", "remnants") or (tokens[-1].text == ":" and len(tokens) < 12)
            return row_number is None and (is_heading or not other_words(tokens))
        first = phrases[0]
        if any(token.kind == "word" for token in first.before):
            return False
        is_counted = any(token.kind in ("number", "letters") for token in first.around)
        return (is_counted and len(other_words(tokens)) < 3) or all(token.kind != "word" for token in tokens)

    def _take_rule(self, text: str, is_victory: bool, runs_on: bool = False) -> _Outcome:
        became = self.facts.take_rule(text, is_victory, runs_on)
        tokens = self.tokens(text)
        named = [phrase for phrase in phrases_of(tokens, self.finder) if phrase.names]
        adds = any(token.kind == "number" for phrase in named for token in phrase.before[-2:])
        is_chosen = self.where in self.corrections.lines
        if (
            not is_victory
            and not is_chosen
            and (
                adds
                or details_in(tokens, "schuerzen", "leader", "gyro")
                or (named and details_in(tokens, "turn", "elite"))
            )
        ):
            self.ask("it is kept as a special rule, and adds or changes no vehicle.")
        return ("rule", became) if became else ("unused", "")

    def _take_words(self, line: str, tokens: list[Token], row_number: int | None) -> _Outcome:
        if (
            (date := date_within(line))
            and re.search("[A-Za-z]|19[0-9]{2}", date)
            and not re.search(r"\b2[0-9]{3}", date)
        ):
            tokens = self.tokens(line.replace(date, " "))
            if not self.date or len(tokens) < 12:
                self.take_date(date)
        else:
            date = ""
        if theater := next((token for token in tokens if token.text in ("ETO", "PTO", "DTO")), None):
            self.take_theater(theater.text)
            tokens = [token for token in tokens if token != theater]
        rest, turn, became = self._take_head(tokens)
        phrases = phrases_of(self._without_row_number(rest), self.finder)
        if self._lists_things(phrases, has_date=bool(date)):
            self._take_things(phrases, turn, row_number)
            is_infantry_alone = all(is_infantry(phrase.before) and not phrase.names for phrase in phrases)
            return "infantry" if is_infantry_alone else "vehicles", became
        self.turn_above = None
        return take_prose(self, self.index, line, tokens, bool(date))

    def _take_head(self, tokens: list[Token]) -> tuple[list[Token], int | None, str]:
        """Take the heading of "German: 3 x Pz IVH" or "Turn 5 - 2 x SU-152". Its turn is for that line alone."""
        end = next((place for place, token in enumerate(tokens) if token.text in (":", "-", "–")), 0)
        head, rest = tokens[: end + 1], tokens[end + 1 :]
        if not end or any(token.kind in ("name", "times") for token in head):
            return tokens, None, ""
        if not any(token.kind == "name" for token in rest) or not (became := take_heading(self, head)):
            return tokens, None, ""
        turn = self.heading.turn if details_in(head, "turn") else None
        if turn:
            self.unused_turn, self.heading = None, replace(self.heading, turn=None)
        return rest, turn, became

    def _without_row_number(self, tokens: list[Token]) -> list[Token]:
        """In lines that begin 1, 2, 3, that number is no count if there is another."""
        if self.where in self.runs and tokens and tokens[0].kind == "number":
            rest = phrases_of(tokens[1:], self.finder)[0]
            if rest.names and read_phrase(rest, self.heading, self.finder, self.where).has_count:
                return tokens[1:]
        return tokens

    def _lists_things(self, phrases: Sequence[Phrase], has_date: bool) -> bool:
        if any(phrase.names for phrase in phrases):
            is_first = has_date or not (self.name or self.entries or self.headings)
            counted = any(token.kind in ("number", "letters") for phrase in phrases for token in phrase.around)
            if is_first and not counted and all(phrase.names[0].text.isalpha() for phrase in phrases if phrase.names):
                return not has_date and not any(other_words(phrase.around) for phrase in phrases)
            return any(sentences.is_listed(phrase) for phrase in phrases if phrase.names)
        tokens = [token for phrase in phrases for token in phrase.before]
        if has_date or not tokens or (sentences.is_unit(tokens) and not any(token.kind == "times" for token in tokens)):
            return False
        if is_infantry(phrases[0].before):
            return len(other_words(tokens)) <= 3 * len(phrases)
        if is_counted_thing(phrases[0].before):
            return any(token.kind == "times" for token in tokens) or len(phrases[0].before) <= 5
        words = " ".join(token.text for token in tokens if token.kind != "mark")
        if len(tokens) > 4 or not (self.entries or self.headings) or not other_words(tokens):
            return False
        return bool(re.search(r"[A-Za-z]-?[0-9]", words)) or self.index.is_near(words)

    def _take_things(self, phrases: Sequence[Phrase], turn: int | None, row_number: int | None) -> None:
        above, heading_turn = self.turn_above, self.heading.turn
        lead = details_in(phrases[0].before, "turn")
        self.turn_above = turn or (lead[0].number if lead else None)
        self.heading = replace(self.heading, turn=turn or heading_turn)
        self.take_figures([each for phrase in phrases for each in phrase.details("figure")])
        readings = list_phrases(self, phrases, Given())
        if turn:
            self.heading = replace(self.heading, turn=None)
        first = readings[0]
        if not phrases[0].names:
            self.turn_above = self.turn_above or above
        elif above and not first.entry.turn:
            self.ask(f"it is taken to be on board from the start, though the line above is for turn {above}.")
        if row_number and row_number > 1 and self.where not in self.runs and not first.has_count and phrases[0].names:
            self.ask(f"the {row_number} is taken for a row number, and not for a count.")
        leads = phrases[0].before
        is_bare = leads and leads[0].kind == "number" and not any(token.kind == "times" for token in leads)
        if self.runs.get(self.where, 0) > 2 and row_number is None and is_bare and first.entry.count == 2:
            self.ask("the lines begin 1, 2, 3. These are taken for counts, and not for row numbers.")
