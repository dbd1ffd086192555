"""Undo and redo, and the secrets that they must not betray."""

from contextlib import suppress
from typing import get_args

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards_data import find_card
from tests.table import Table, opening
from tracker import GameError
from tracker.asl import commands, force, menus, scenario
from tracker.asl.card_changes import ChangeCard, RestoreCard
from tracker.command import Command
from tracker.document import copy_for, decode, encode
from tracker.messages import AnyCommand, read_command
from tracker.session import Memory
from tracker.state import EVERYTHING, TABLE

OPENING = opening([(2, "PzKpfw IIIL"), (1, "SdKfz 7/1")], [(2, "T-34/85")])
CHANGES = [("Movement MP", "9"), ("MA", "none"), ("MA", "37L"), ("BMG", "none"), ("Schuerzen", "none"), ("SA", "TF24")]
picks = st.integers(0, 10_000)


def offered(sight):
    """Every command that the screens offer this viewer."""
    choices = [*menus.add_choices(sight, find_card("IS-2")), *menus.add_choices(sight, find_card("american/M4"))]
    for sheet in force.sheets(sight):
        choices += menus.card_choices(sight, sheet)
        for each in sheet.vehicles:
            choices += [*menus.status_choices(each), *menus.vehicle_choices(each), menus.letter_choice(each)]
    changes = [
        [RestoreCard(card=card.id), *(ChangeCard(card=card.id, field=field, text=text) for field, text in CHANGES)]
        for card in force.cards_in(sight)
    ]
    dates = [scenario.SetDate(date=date) for date in ("1942-03", "1945-01", None)]
    return [dates, *changes * 4, *([option.command for option in choice.options] for choice in choices)]


def pick(sight, which, answer):
    choices = offered(sight)
    commands = choices[which % len(choices)]
    return commands[answer % len(commands)]


def test_undo_and_redo_say_what_they_will_do():
    table = Table.of(russian=[(1, "T-70")])
    for state in ("bogged", "mired"):
        table.set("T-70 A", "mobility", state)
    assert (table.next_label("undo"), table.next_label("redo")) == ("T-70 A: Mired", None)
    table.undo()
    assert (table.next_label("undo"), table.next_label("redo")) == ("T-70 A: Bogged", "T-70 A: Mired")
    table.set("T-70 A", "ma", "disabled")
    with pytest.raises(GameError, match="nothing to redo"):
        table.redo()


@given(st.lists(st.tuples(st.sampled_from(["do", "do", "undo", "redo"]), picks, picks), max_size=25))
def test_any_play_undoes_and_redoes_like_a_stack_of_snapshots(moves):
    table = Table(Memory(OPENING))
    past, future = [], []
    for move, which, answer in moves:
        before = table.game
        if move == "do":
            command = pick(before.seen_by(EVERYTHING), which, answer)
            assert read_command(command.model_dump_json()) == command
            if table.do(command):
                past, future = [*past, before], []
            continue
        source, other = (past, future) if move == "undo" else (future, past)
        assert (table.next_label(move) is not None) == bool(source)
        if source:
            getattr(table, move)()
            other.append(before)
            assert table.game == source.pop()
    assert decode(encode(table.record()), "x") == table.record()
    for snapshot in reversed(past):
        table.undo()
        assert table.game == snapshot
    assert table.game == OPENING


def test_every_command_can_be_sent_as_json():
    def concrete(kind):
        return {kind} if "do" in kind.model_fields else set().union(*map(concrete, kind.__subclasses__()))

    assert concrete(Command) == set(get_args(AnyCommand))
    with pytest.raises(GameError, match="not a command"):
        read_command('{"do": "win"}')


def test_an_armor_leader_is_secret_until_revealed():
    table = Table.of([(1, "PzKpfw VG")])

    def seen():
        viewers = (table.side("German"), table.side("Russian"), TABLE)
        return [table.status("PzKpfw VG A", viewer)["leader"] for viewer in viewers]

    table.set("PzKpfw VG A", "leader", "9-1")
    assert seen() == ["9-1", "none", "none"]
    assert table.next_label("undo", table.side("Russian")) is None
    table.do(commands.Reveal(vehicle=table.vehicle("PzKpfw VG A").id, track="leader"))
    assert seen() == ["9-1", "9-1", "9-1"]
    table.undo(TABLE)
    assert seen() == ["9-1", "none", "none"]


def test_a_leader_that_the_table_sets_is_no_secret():
    table = Table.of([(1, "PzKpfw VG")])
    table.set("PzKpfw VG A", "leader", "10-2")
    table.set("PzKpfw VG A", "leader", "9-1", actor=TABLE)
    assert table.status("PzKpfw VG A")["leader"] == table.status("PzKpfw VG A", TABLE)["leader"] == "9-1"


def test_undo_passes_over_a_secret_step_and_leaves_it_standing():
    table = Table.of([(1, "PzKpfw VG")], [(1, "T-70")])
    table.set("T-70 A", "mobility", "bogged")
    table.set("PzKpfw VG A", "leader", "9-1")
    assert table.undo(table.side("Russian")) == "T-70 A: Bogged"
    assert table.status("PzKpfw VG A")["leader"] == "9-1"


def test_undo_leaves_alone_a_part_that_has_changed_since():
    table = Table.of([(1, "PzKpfw VG")])
    german = table.side("German")
    table.set("PzKpfw VG A", "leader", "8-1")
    table.do(commands.Reveal(vehicle=table.vehicle("PzKpfw VG A").id, track="leader"))
    table.undo(TABLE)
    table.set("PzKpfw VG A", "leader", "10-2", actor=german)
    table.redo(TABLE)
    assert table.status("PzKpfw VG A", german)["leader"] == "10-2"


@given(
    st.lists(st.tuples(st.sampled_from(["do", "do", "secret", "secret", "undo", "redo"]), picks, picks), max_size=25)
)
def test_german_secrets_change_nothing_that_the_russian_sees(moves):
    plain, secretive = Table(Memory(OPENING)), Table(Memory(OPENING))
    german, russian = plain.side("German"), plain.side("Russian")

    def seen(table):
        copy = copy_for(table.record(), russian)
        story = [(step.kind, step.labels, step.changes) for step in copy.steps]
        return table.cards(russian), copy.game, story, [table.next_label(kind, russian) for kind in ("undo", "redo")]

    for move, which, answer in moves:
        if move == "secret":
            tanks = [
                each
                for each in force.vehicles(secretive.game.seen_by(TABLE))
                if each.side == german and each.status.get("leader") == "none"
            ]
            if tanks:
                secretive.set(tanks[which % len(tanks)].name, "leader", ("none", "9-1", "10-2")[answer % 3], german)
        else:
            command = pick(plain.game.seen_by(russian), which, answer)
            for table in (plain, secretive):
                with suppress(GameError):
                    table.do(command, russian) if move == "do" else getattr(table, move)(russian)
        assert seen(secretive) == seen(plain)
    assert decode(encode(secretive.record()), "x") == secretive.record()
