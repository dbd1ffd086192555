import pytest

from cards_data.gunnery import ift

CHART = """
1KIA 2KIA 2KIA 3KIA 3KIA 3KIA 4KIA 4KIA 5KIA 6KIA 7KIA
K/1  1KIA 1KIA 2KIA 2KIA 2KIA 3KIA 3KIA 4KIA 5KIA 6KIA
1MC  K/1  K/2  1KIA 1KIA 1KIA 2KIA 2KIA 3KIA 4KIA 5KIA
1MC  1MC  2MC  K/2  K/2  K/3  1KIA 1KIA 2KIA 3KIA 4KIA
NMC  1MC  1MC  2MC  2MC  3MC  K/3  K/4  1KIA 2KIA 3KIA
PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC  K/4  1KIA 2KIA
-    PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC  K/4  1KIA
-    -    PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC  K/4
-    -    -    PTC  NMC  1MC  1MC  2MC  2MC  3MC  4MC
-    -    -    -    PTC  NMC  1MC  1MC  2MC  2MC  3MC
-    -    -    -    -    PTC  NMC  1MC  1MC  2MC  2MC
-    -    -    -    -    -    PTC  NMC  1MC  1MC  2MC
-    -    -    -    -    -    -    PTC  NMC  1MC  1MC
-    -    -    -    -    -    -    -    PTC  NMC  1MC
-    -    -    -    -    -    -    -    -    PTC  NMC
-    -    -    -    -    -    -    -    -    -    PTC
-    -    -    -    -    -    -    -    -    -    -
"""
ROWS = [["no effect" if cell == "-" else cell for cell in line.split()] for line in CHART.strip().splitlines()]
COLUMNS = (1, 2, 4, 6, 8, 12, 16, 20, 24, 30, 36)


@pytest.mark.parametrize("final", range(-3, 17))
def test_a7_each_row_of_the_ift(final):
    assert [ift.ift_result(column, final).label for column in COLUMNS] == ROWS[max(final, 0)]


def test_a7_3_firepower_takes_the_highest_column_that_it_reaches():
    assert [ift.column_of(each) for each in (0.5, 1, 3.75, 11, 12, 35.5, 80)] == [None, 1, 2, 8, 12, 30, 36]
    assert ift.ift_result(0.5, -4) == ift.NO_EFFECT


def test_c1_55_the_dr_that_gives_a_k():
    assert [ift.k_number(column) for column in COLUMNS] == [1, 2, 2, 3, 3, 3, 4, 4, 5, 6, 7]


@pytest.mark.parametrize(("column", "number"), list(zip(COLUMNS, range(3, 14), strict=True)))
def test_a7_308_the_vehicle_line(column, number):
    burns = number // 2
    expected = ["burning"] * burns + ["wreck"] * (number - burns - 1) + ["immobilized", "none"]
    assert [ift.vehicle_line(column, final) for final in range(1, number + 2)] == expected


def test_a7_309_unlikely_kill():
    assert [ift.unlikely_kill(die) for die in range(1, 7)] == ["burning", "wreck", "immobilized", *["none"] * 3]
    assert ift.unlikely_kill(3, hull_down=True) == "none"
