"""Who may join which game. The tokens are kept beside the library, so that addresses outlast a restart."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Annotated

from pydantic import Field, ValidationError

from cards_data.base import Frozen
from tracker.core.state import TABLE, Game
from tracker.errors import GameError, os_reason
from tracker.storage import files
from ui.app.client import Seat
from ui.screens.registry import screens_of

USUAL_PORT = 8642
_GAMES_KEPT = 50
_LETTERS, _LENGTH = "abcdefghjkmnpqrstuvwxyz23456789", 26
"""128 bits, in characters that cannot be mistaken for each other."""
_Token = Annotated[str, Field(pattern=f"^[{_LETTERS}]{{{_LENGTH}}}$")]


def places(game: Game) -> dict[str, str]:
    """The name of each side, and of the table's view."""
    return {**screens_of(game.kind).sides(game.seen_by(TABLE)), TABLE: "Table"}


class _Kept(Frozen):
    port: Annotated[int, Field(ge=1, le=65535)] = USUAL_PORT
    games: dict[str, dict[str, _Token]] = Field(default_factory=dict)


class Seats:
    """Changed by the game's owner alone. `find` reads one frozen value, so any thread may call it."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "tablets.json"
        self._kept = self._read()

    def _read(self) -> _Kept:
        """Without a file that can be read no old address works, which is the safe way to fail."""
        with suppress(GameError, ValidationError):
            return _Kept.model_validate_json(files.read_bytes(self._path))
        return _Kept()

    def _change(self, how: Callable[[_Kept], dict[str, object]]) -> None:
        with files.locked(self._path):
            before = self._read()
            if (after := before.model_copy(update=how(before))) != before:
                try:
                    self._path.touch(mode=0o600)
                except OSError as error:
                    raise GameError(f"Cannot keep the addresses in {self._path}: {os_reason(error)}.") from None
                files.write_bytes(self._path, after.model_dump_json().encode())
        self._kept = after

    @property
    def port(self) -> int:
        return self._kept.port

    def remember_port(self, port: int) -> None:
        self._change(lambda kept: {"port": port})

    def find(self, token: str) -> Seat | None:
        for game, tokens in self._kept.games.items():
            for place, known in tokens.items():
                if token.isascii() and secrets.compare_digest(token, known):
                    return Seat(game, place)
        return None

    def tokens(self, key: str) -> dict[str, str]:
        return self._kept.games.get(key, {})

    def take_over(self, key: str, copies: list[str]) -> None:
        """A game that has no addresses yet gets those of the first of its copies that has, and so their tablets."""

        def games(kept: _Kept) -> dict[str, object]:
            giver = next((each for each in copies if each in kept.games), None)
            if key in kept.games or not giver:
                return {}
            return {"games": {key if each == giver else each: tokens for each, tokens in kept.games.items()}}

        self._change(games)

    def invite(self, key: str, game: Game, revoking: tuple[str, ...] = ()) -> None:
        """See that every place has a token. Those in `revoking` get a new one."""

        def games(kept: _Kept) -> dict[str, object]:
            old = {place: token for place, token in kept.games.get(key, {}).items() if place not in revoking}
            others = [pair for pair in kept.games.items() if pair[0] != key][1 - _GAMES_KEPT :]
            return {"games": {**dict(others), key: {place: old.get(place) or _token() for place in places(game)}}}

        self._change(games)


def _token() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(_LENGTH))
