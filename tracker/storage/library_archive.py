"""The whole library as one .afvlibrary file: a zip of ordinary game files, the player's own cards and his pictures."""

import re
import zipfile
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from io import BytesIO
from typing import Annotated, Literal

from pydantic import Field, ValidationError

from cards_data.base import Frozen, first_fault
from tracker.core.limits import LARGEST_FILE, megabytes
from tracker.errors import GameError, NotSaved
from tracker.formats.afvgame import Record, decode, encode
from tracker.formats.json_text import parse_json
from tracker.storage import files
from tracker.storage.library import GameSummary, Library
from tracker.storage.own_cards import Collection, OwnCards, decode_collection

ARCHIVE_FORMAT = 1
LARGEST_UNPACKED = 1_000_000_000
_INDEX, _OWN_CARDS = "afvcards-library.json", "own-cards.json"
_FIRST_NAME_AT = 30
"""Where a zip file has the name of its first member."""
_PICTURE = re.compile(r"pictures/([a-z0-9-]{1,40}/[a-z0-9-]{1,80})\.png")


class ArchivedGame(Frozen):
    member: str
    key: Annotated[str, Field(pattern=r"^[0-9a-f]{8,32}$")]
    used: Annotated[float, Field(ge=0, le=2**32)]
    deleted: bool = False


class ArchiveIndex(Frozen):
    file: Literal["afvcards library"] = "afvcards library"
    format: Literal[1] = 1
    games: tuple[ArchivedGame, ...]


@dataclass
class ArchiveCounts:
    """What went into an archive, or came out of one."""

    games: int = 0
    known_games: int = 0
    """Those that the library had already, the same in every step."""
    own: int = 0
    """Types, notes and pictures."""
    own_kept: int = 0
    """Those that the library has in another form, which stays."""
    faults: list[str] = field(default_factory=list)

    @contextmanager
    def noting_faults(self, subject: str = "") -> Iterator[None]:
        """One bad game must not keep back the others. A library that cannot be written stops them all."""
        try:
            yield
        except NotSaved:
            raise
        except GameError as error:
            self.faults.append(f"{subject}: {error}" if subject else str(error))


def is_archive(content: bytes, name: str) -> bool:
    """Whether a file that is handed over should be read as a whole library."""
    begins_like_one = content.startswith(b"PK") and content.startswith(_INDEX.encode(), _FIRST_NAME_AT)
    return begins_like_one or name.casefold().endswith(".afvlibrary")


def pack(
    library: Library, listed: Sequence[GameSummary], record_of: Callable[[str], Record]
) -> tuple[bytes, ArchiveCounts]:
    """The listed games and the deleted ones, with all their secrets. Raises GameError if they are too many to import.

    The caller lists and reads the games, since it may hold steps that the library could not take.
    """
    tally, members, games = ArchiveCounts(), {}, []
    deleted = library.entries(deleted=True)
    for entry in (*listed, *deleted):
        with tally.noting_faults(entry.name):
            member = f"games/{files.name_for_a_file(entry.name)} {entry.key}.afvgame"
            members[member] = encode(record_of(entry.key))
            games.append(ArchivedGame(member=member, key=entry.key, used=entry.used, deleted=entry in deleted))
    folder = library.path.parent
    for path in (*folder.glob(_OWN_CARDS), *sorted(folder.glob("pictures/*/*.png"))):
        with tally.noting_faults():
            members[path.relative_to(folder).as_posix()] = files.read_bytes(path)
    tally.games, output = len(games), BytesIO()
    with zipfile.ZipFile(output, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(_INDEX, ArchiveIndex(games=tuple(games)).model_dump_json(indent=1))
        for member, content in members.items():
            archive.writestr(member, content)
    if output.tell() > LARGEST_FILE or sum(map(len, members.values())) > LARGEST_UNPACKED:
        raise GameError(f"The library is too large for one file: the limit is {megabytes(LARGEST_FILE)}.")
    return output.getvalue(), tally


def restore(content: bytes, name: str, library: Library, own: OwnCards) -> ArchiveCounts:
    """Add what the library lacks, and replace nothing. Raises GameError if the file is no readable archive."""
    with _unzipping(name):
        archive = zipfile.ZipFile(BytesIO(content))
    if sum(each.file_size for each in archive.infolist()) > LARGEST_UNPACKED:
        raise GameError(f"{name} is too large when unpacked: the limit is {megabytes(LARGEST_UNPACKED)}.")

    def read(member: str) -> bytes:
        with _unzipping(name):
            if archive.getinfo(member).file_size > LARGEST_FILE:
                raise GameError(f"{member} is too large: the limit is {megabytes(LARGEST_FILE)}.")
            return archive.read(member)

    tally = ArchiveCounts()
    for game in _index(read(_INDEX), name).games:
        with tally.noting_faults():
            _restore_game(library, game, decode(read(game.member), game.member.removeprefix("games/")), tally)
    for member in archive.namelist():
        with tally.noting_faults():
            if member == _OWN_CARDS:
                _restore_cards(own, decode_collection(read(member), name), tally)
            elif match := _PICTURE.fullmatch(member):
                _restore_picture(own, match[1], read(member), tally)
    return tally


@contextmanager
def _unzipping(name: str) -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, OSError, RuntimeError, ValueError):
        raise GameError(f"{name} is damaged, or is not an afvcards library.") from None


def _index(content: bytes, name: str) -> ArchiveIndex:
    try:
        data = parse_json(content)
        if isinstance(data, dict) and isinstance(data.get("format"), int) and data["format"] > ARCHIVE_FORMAT:
            raise GameError(f"{name} was made by a newer afvcards. Update afvcards to import it.")
        return ArchiveIndex.model_validate(data)
    except ValueError as fault:
        reason = first_fault(fault) if isinstance(fault, ValidationError) else fault
        raise GameError(f"{name} is damaged ({reason}).") from None


def _restore_game(library: Library, game: ArchivedGame, record: Record, tally: ArchiveCounts) -> None:
    if library.copy_of(record) or (game.deleted and library.copy_of(record, deleted=True)):
        tally.known_games += 1
        return
    added = library.add(record, game.key)
    with library.writing() as db:
        db.execute("UPDATE games SET used = ? WHERE key = ?", (game.used, added.key))
    if game.deleted:
        added.delete()
    tally.games += 1


def _restore_cards(own: OwnCards, theirs: Collection, tally: ArchiveCounts) -> None:
    def merged(mine: Collection) -> Collection:
        known = {card.id: card for card in mine.types_and_guns}
        for card in theirs.types_and_guns:
            if card.id not in known:
                mine = mine.with_type(card)
                tally.own += 1
            elif known[card.id] != card:
                tally.own_kept += 1
        notes = {**theirs.notes, **mine.notes}
        tally.own += len(notes) - len(mine.notes)
        tally.own_kept += sum(notes[key] != text for key, text in theirs.notes.items())
        return mine.model_copy(update={"notes": notes})

    own.change(merged)


def _restore_picture(own: OwnCards, card_id: str, png: bytes, tally: ArchiveCounts) -> None:
    if not (mine := own.picture(card_id)):
        own.set_picture(card_id, png)
        tally.own += 1
    elif mine != png:
        tally.own_kept += 1
