"""A battle sheet's front: each type with its drawing, figures and special rules over its rows."""
from print.battle.ticks import grid_bands
from print.marks import *
def type_blocks(types, sizes, look, pictures):
    return [[Band(20), *grid_bands(t.grid, sizes, look)] for t in types]
