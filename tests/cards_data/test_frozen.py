"""`frozen` behaves as `dataclass(frozen=True)`, whichever way a class is first used."""

from dataclasses import FrozenInstanceError, field, fields, is_dataclass, replace

import pytest

from cards_data.frozen import frozen


@pytest.fixture
def classes():
    @frozen
    class Counter:
        letter: str
        notes: tuple = field(default_factory=tuple)

    @frozen
    class Tank(Counter):
        mp: int = 13

    return Counter, Tank


def test_a_subclass_is_made_before_its_base_was_used(classes):
    Counter, Tank = classes
    tank = Tank("A")
    assert (tank.notes, replace(tank, mp=9).mp) == ((), 9)
    assert tank == Tank("A") != Counter("A") and len({tank, Tank("A"), Tank("B")}) == 2
    with pytest.raises(FrozenInstanceError):
        tank.mp = 9


def test_its_fields_are_asked_for_first(classes):
    assert is_dataclass(classes[1]) and [each.name for each in fields(classes[1])] == ["letter", "notes", "mp"]


@pytest.mark.parametrize("alike", [lambda a, b: a == b, lambda a, b: hash(a) == hash(b)])
def test_its_first_instances_are_made_as_unpickling_makes_them(classes, alike):
    twins = [object.__new__(classes[0]) for _ in range(2)]
    for each in twins:
        vars(each).update(letter="A", notes=())
    assert alike(*twins)
