"""What the page sends. These messages are private: the page and the application are always of one release."""

from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter, ValidationError

from cards_data.base import Frozen, first_fault
from tracker.errors import GameError
from tracker.play.remote_taps import DEVICE_ID, TAP_ID

LARGEST_MESSAGE = 128 * 1024
_Word = Annotated[str, Field(max_length=200)]


class Joining(Frozen):
    """The first message of a connection. It is answered with the whole screen."""

    say: Literal["join"]
    device: Annotated[str, Field(pattern=f"^[0-9a-f]{{{DEVICE_ID}}}$")]
    navigation: dict[str, Any] | None = None
    """As it was last sent to this page."""
    first_time: bool = False
    seen: _Word | None = None
    """The newest step that this page has drawn, if it has drawn the game before."""


class Tapped(Frozen):
    say: Literal["tap"]
    id: Annotated[str, Field(pattern=f"^[0-9a-f]{{{TAP_ID}}}$")]
    game: _Word
    seen: _Word
    action: dict[str, Any]
    """Read late, so that an action which makes no sense is refused by its tap's id."""
    key: _Word = ""
    """The key's name, if it was tapped while earlier taps waited and is to do whatever they have led it to."""
    withdrawn: bool = False


_READER: TypeAdapter[Joining | Tapped] = TypeAdapter(Annotated[Joining | Tapped, Field(discriminator="say")])


def read_message(text: str) -> Joining | Tapped:
    """Raises GameError if it is neither."""
    try:
        return _READER.validate_json(text)
    except ValidationError as error:
        raise GameError(f"That is not a message of this afvcards ({first_fault(error)}). Reload the page.") from None
