"""A die, and a modifier to a roll, as commands and stored parts hold them."""

from typing import Annotated

from pydantic import Field, StrictInt

MOST_DRM = 20
Die = Annotated[StrictInt, Field(ge=1, le=6)]
Modifier = Annotated[StrictInt, Field(ge=-MOST_DRM, le=MOST_DRM)]
