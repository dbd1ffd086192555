"""A die and a modifier as commands and stored parts hold them, and the ways that dice can fall."""

from itertools import product
from typing import Annotated

from pydantic import Field, StrictInt

MOST_DRM = 20
Die = Annotated[StrictInt, Field(ge=1, le=6)]
Modifier = Annotated[StrictInt, Field(ge=-MOST_DRM, le=MOST_DRM)]
DIE = range(1, 7)
ROLLS = tuple(product(DIE, DIE))
"""Each of the 36 DRs, the colored die first."""


def throws(count: int) -> list[tuple[int, ...]]:
    """Each way that so many dice can fall."""
    return list(product(DIE, repeat=count))
