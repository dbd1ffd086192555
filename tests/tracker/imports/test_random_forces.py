"""A random force, written in a random style, comes back the same or is asked about."""

import csv
import io
from collections import Counter
from random import Random
from typing import NamedTuple

from cards_data.nations import nation_of
from tests.support.lists import every_type, read, workbook
from tracker.imports.accounts import open_questions
from tracker.imports.build import ready

PAIRS = [
    (axis, ally) for axis in ("german", "italian", "japanese") for ally in ("russian", "american", "british", "french")
]
COUNTS = ["{n} x {v}", "{n}x {v}", "{n} {v}", "{v} x{n}", "{v} ×{n}", "{v} ({n})", "{v}: {n}", "{v} - {n}", "{v}\t{n}"]
TURNS = ["{} (turn {t})", "{}, enter on turn {t}", "{} - GT{t}", "{} [T{t}]", "Turn {t}: {}"]
"""The last speaks for its whole line."""
BULLETS = ["{}", "- {}", "* {}", "[*]{}", "• {}", "{row}. {}", "{row}) {}", "> {}", "[b]{}[/b]", "  {}"]
HEADINGS = ["{}", "{}:", "## {}", "**{} forces**", "[u]{}[/u]", "Elements of the {} 5th Army", "=== {} ==="]
NOISE = ["", "8 x 4-4-7, 2 x LMG", "SSR: no British smoke", "It rained all day near the border of Poland."]
HEADERS = [
    ["Nation", "Vehicle", "Count", "Letters", "Turn"],
    ["Country", "AFV", "#", "IDs", "Entry"],
    ["Land", "Fahrzeug", "Anzahl", "Kennung", "Runde"],
    ["Pays", "Véhicule", "Quantité", "Lettres", "Tour"],
]


class Group(NamedTuple):
    nation: str
    card: object
    count: int
    letters: tuple
    turn: int | None


def random_force(dice):
    force = []
    for nation in dice.choice(PAIRS):
        for card in dice.sample([each for each in every_type() if each.nation == nation], dice.randint(1, 3)):
            count, first = dice.randint(1, 6), dice.randrange(3)
            letters = tuple("ABCDEFGH"[first : first + count]) if dice.random() < 0.3 else ()
            force.append(Group(nation, card, count, letters, dice.choice([None, None, 2, 5])))
    return force


def lettering(dice, letters):
    return f"{letters[0]}-{letters[-1]}" if len(letters) > 1 and dice.random() < 0.5 else ", ".join(letters)


def phrase(dice, group, turns=TURNS):
    text = dice.choice(COUNTS).format(n=group.count, v=group.card.title)
    if group.letters:
        text = dice.choice([text, group.card.title]) + dice.choice([" {}", " ({})"]).format(
            lettering(dice, group.letters)
        )
    return dice.choice(turns).format(text, t=group.turn) if group.turn else text


def by_nation(force):
    return {group.nation: [each for each in force if each.nation == group.nation] for group in force}


def typed(dice, force):
    bullet, heading, lines = dice.choice(BULLETS), dice.choice(HEADINGS), [dice.choice(["", "Mud and Steel"])]
    for nation, groups in by_nation(force).items():
        lines += [heading.format(nation_of(nation).name), dice.choice(NOISE)]
        lines += [bullet.format(phrase(dice, group), row=row) for row, group in enumerate(groups, 1)]
    return dice.choice(["\n", "\r\n", "\n\n"]).join(lines).encode(dice.choice(["utf-8", "utf-16"]))


def run_together(dice, force):
    lines = []
    for nation, groups in by_nation(force).items():
        lines.append(
            f"{nation_of(nation).name}: "
            + dice.choice([", ", "; ", " and "]).join(phrase(dice, each, TURNS[:-1]) for each in groups)
        )
    return "\n".join(lines)


def rows(dice, force):
    """A header and a row for each group, with the columns in any order."""
    table = [dice.choice(HEADERS)]
    table += [
        [nation_of(each.nation).name, each.card.title, each.count, lettering(dice, each.letters), each.turn]
        for each in force
    ]
    order = dice.sample(range(5), 5)
    return [[row[place] for place in order] for row in table]


def saved(dice, table):
    text = io.StringIO()
    csv.writer(text, delimiter=dice.choice(",;\t|")).writerows(table)
    return text.getvalue().encode(dice.choice(["utf-8-sig", "utf-16"]))


def spreadsheet(dice, force):
    return saved(dice, rows(dice, force))


def side_by_side(dice, force):
    header, *table = rows(dice, force)
    first = sum(each.nation == force[0].nation for each in force)
    left, right = ([*part, *[[None] * 5] * 3][:3] for part in (table[:first], table[first:]))
    return saved(dice, [[*one, None, *other] for one, other in zip([header, *left], [header, *right], strict=True)])


def in_a_workbook(dice, force):
    return workbook(Forces=rows(dice, force))


def test_a_force_comes_back_the_same_or_is_asked_about():
    asked = 0
    styles = [typed] * 10 + [run_together] * 3 + [spreadsheet] * 4 + [side_by_side] * 2 + [in_a_workbook]
    for seed in range(ROUNDS := 100):
        dice = Random(seed)
        force = random_force(dice)
        order = read(styles[seed % len(styles)](dice, force))
        if open_questions(order):
            asked += 1
            continue
        found = Counter((each.side, each.card.id, each.count, each.ids, each.turn) for each in ready(order))
        written = Counter((nation_of(each.nation).name, each.card.id, *each[2:]) for each in force)
        assert found == written, [line.text for line in order.lines]
    assert asked < ROUNDS / 3, "Asking about everything would be no reading at all."
