"""The pieces of a VASSAL saved game. Nothing of a hidden piece leaves this module.

A save holds the hiding player's password in a trait's state, so no state is passed on as text, or quoted in an error.
"""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator
from itertools import groupby

from cards_data.frozen import frozen
from tracker.core.limits import DEEPEST_NESTING, LARGEST_UNPACKED, MOST_PIECES, check_limit, megabytes
from tracker.errors import GameError
from tracker.imports.order import tidy

_ESCAPE = "\x1b"
_MOST_PARTS = 20 * MOST_PIECES
_MOST_SPLITTING = 20 * LARGEST_UNPACKED
"""Characters looked at in all. Each level of nesting goes over its text again."""
_ZIP_FAULTS = (
    zipfile.BadZipFile,
    zlib.error,
    lzma.LZMAError,
    EOFError,
    OSError,
    RuntimeError,
    ValueError,
    OverflowError,
)


@frozen
class Layer:
    """A layer that is on, at the level that it shows."""

    command: str
    """The menu command that changes it, such as "MA Malf"."""
    level: int
    """Counted from 1."""
    name: str
    """The level's, without the "+" that stands for the piece's own name."""
    picture: str


@frozen
class SavedPiece:
    """A piece that both players see."""

    name: str
    picture: str
    gpid: str
    colors: str
    """The folder of its concealment counter's picture: whose it is, where its own picture is borrowed."""
    drives: bool
    """Whether it has a trait that only vehicles have."""
    is_gun: bool = False
    """Whether it has a trait or a picture that only Guns have."""
    layers: tuple[Layer, ...] = ()
    depleted: tuple[str, ...] = ()
    """The names of its ammunition properties that are 0, such as "ammoA"."""


@frozen
class Save:
    pieces: tuple[SavedPiece, ...]
    has_log: bool
    unreadable: bool
    """Whether some piece's traits and states did not pair up."""
    stacks: tuple[tuple[int, ...], ...] = ()
    """Places in `pieces`, from bottom to top. A concealed piece parts its stack in two; a hidden one is not there."""


def read_save(content: bytes, name: str) -> Save:
    """Read a VASL save. Raises GameError, naming the file, if it is damaged or too large."""
    text = _unscrambled(_saved_game(content, name), name).replace("\0", "")
    splitter = _Splitter(name)
    commands = list(splitter.commands(text))
    added = [command for command in commands if command.startswith("+/")]
    if not added and "begin_save" not in commands:
        raise GameError(f"{name} is damaged (it holds no saved game).")
    check_limit(len(added), MOST_PIECES, "pieces", f"{name} has")
    chains = [splitter.traits(command) for command in added]
    pieces: list[SavedPiece] = []
    places: dict[str, int | None] = {}
    members = []
    for command, chain in zip(added, chains, strict=True):
        key = command.split("/", 2)[1]
        if not chain or splitter.is_secret(chain, "hide"):
            continue
        if chain[-1][0] == "stack":
            members.append(splitter.split(chain[-1][1], ";")[3:])
        elif splitter.is_secret(chain, "conceal", "obs", "concealment"):
            places[key] = None
        elif piece := splitter.piece(chain):
            places[key] = len(pieces)
            pieces.append(piece)
    stacks = tuple(run for ids in members for run in _runs([places.pop(key) for key in ids if key in places]))
    return Save(tuple(pieces), any(command.startswith("LOG") for command in commands), not all(chains), stacks)


def _runs(stack: list[int | None]) -> Iterator[tuple[int, ...]]:
    for _, run in groupby(stack, lambda place: place is None):
        if seen := tuple(place for place in run if place is not None):
            yield seen


def _saved_game(content: bytes, name: str) -> bytes:
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            entries = set(archive.namelist())
            if "savedGame" not in entries:
                if entries & {"[Content_Types].xml", "content.xml"}:
                    raise GameError(f"{name} is a workbook or a document. Save it as CSV or as plain text first.")
                raise GameError(f"{name} is a zip file, but not a VASL save.")
            about = _unzipped(archive, "moduledata", name) if "moduledata" in entries else b""
            module = re.search(rb"<name>([^<]{1,200})</name>", about)
            if module and b"VASL" not in module[1].upper():
                raise GameError(f'{name} is a save of "{tidy(module[1].decode(errors="replace"))}", not of VASL.')
            return _unzipped(archive, "savedGame", name)
    except _ZIP_FAULTS:
        raise GameError(f"{name} is damaged (it is a zip file that is cut off or cannot be unpacked).") from None


def _unzipped(archive: zipfile.ZipFile, entry: str, name: str) -> bytes:
    about = archive.getinfo(entry)
    _check_size(about.file_size, name)
    if about.compress_type not in (
        zipfile.ZIP_STORED,
        zipfile.ZIP_DEFLATED,
    ):  # Other compression methods decompress with no size limit.
        raise zipfile.BadZipFile
    with archive.open(about) as file:
        return file.read(LARGEST_UNPACKED + 1)


def _check_size(size: int, name: str) -> None:
    if size > LARGEST_UNPACKED:
        raise GameError(f"{name} is too large when unpacked: the limit is {megabytes(LARGEST_UNPACKED)}.")


def _unscrambled(saved: bytes, name: str) -> str:
    if saved.startswith(b"begin_save"):
        return saved.decode(errors="replace")
    head = re.match(rb"!VCS[KZ]|!?VOBS|!VOXZ", saved)
    if not head:
        if b"begin_save".startswith(saved) or b"!VCSK".startswith(saved):
            raise GameError(f"{name} is damaged (its saved game is empty).")
        raise GameError(f"{name} is too new: this afvcards cannot read how that VASSAL saves. Update afvcards.")
    try:
        body = saved[head.end() :]
        body = bytes.fromhex(body.decode("ascii")) if head[0].startswith(b"!VCS") else body
        plain = body[1:].translate(bytes(byte ^ body[0] for byte in range(256)))
        if head[0].endswith(b"Z"):
            unpacker = zlib.decompressobj() if head[0] == b"!VCSZ" else lzma.LZMADecompressor(memlimit=2**28)
            plain = unpacker.decompress(plain, LARGEST_UNPACKED + 1)
            _check_size(len(plain), name)
            if not unpacker.eof:
                raise EOFError
    except (IndexError, *_ZIP_FAULTS):
        raise GameError(f"{name} is damaged (its saved game cannot be unscrambled).") from None
    return plain.decode(errors="replace")


_Chain = list[tuple[str, str]]
"""The type and the state of each trait, from the outermost to the base piece."""


class _Splitter:
    """VASSAL's one way of joining things, undone level by level, within a limit on the work."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._work = 0
        self._parts = 0

    def _too_deep(self) -> GameError:
        return GameError(
            f"{self._name} is nested too deeply: the limit is {DEEPEST_NESTING} levels, fewer if it is large."
        )

    def split(self, text: str, separator: str) -> list[str]:
        self._work += len(text)
        if self._work > _MOST_SPLITTING:
            raise self._too_deep()
        marked = text.replace("\\" + separator, "\0")
        check_limit(marked.count(separator), _MOST_PARTS, "fields", f"{self._name} has")
        parts = [part.replace("\0", separator) for part in marked.split(separator)]
        return [part[1:-1] if len(part) > 1 and part[0] == part[-1] == "'" else part for part in parts]

    def commands(self, text: str, depth: int = 0) -> Iterator[str]:
        """The moves of a log file hold commands of their own, and are left whole."""
        if _ESCAPE not in text or text.startswith("LOG"):
            self._parts += 1
            check_limit(self._parts, _MOST_PARTS, "commands", f"{self._name} has")
            yield text
        elif depth >= DEEPEST_NESTING:
            raise self._too_deep()
        else:
            for part in self.split(text, _ESCAPE):
                yield from self.commands(part, depth + 1)

    def traits(self, command: str) -> _Chain:
        """Empty if the command cannot be read."""
        parts = self.split(command, "/")
        if len(parts) < 4:
            return []
        chain: _Chain = []
        kind, state = parts[2:4]
        while len(kinds := self.split(kind, "\t")) > 1:
            states = self.split(state, "\t")
            if len(states) != len(kinds):
                return []
            *outer, (kind, state) = zip(kinds, states, strict=True)
            chain += outer
            if len(chain) > DEEPEST_NESTING:
                raise self._too_deep()
        return [*chain, (kinds[0], state)]

    def is_secret(self, chain: _Chain, *tags: str) -> bool:
        """Whether a trait with one of these tags hides it."""
        return any(kind.partition(";")[0] in tags and self.split(state, ";")[0] != "null" for kind, state in chain[:-1])

    def piece(self, chain: _Chain) -> SavedPiece | None:
        """None if it is no ordinary piece."""
        base, place = map(self._fields, chain[-1])
        if base[0] != "piece":
            return None
        colors, drives, is_gun, innermost = "", False, False, ""
        layers, depleted = [], []
        for kind, state in chain[:-1]:
            tag = kind.partition(";")[0]
            if tag not in ("conceal", "replace", "PROP", "emb2"):
                continue
            fields = self._fields(kind)
            if tag == "conceal":
                colors = fields[2].partition("/")[0]
            elif tag == "replace":
                drives |= fields[1] == "Wreck"
            elif tag == "PROP":
                drives |= fields[1] == "tankmod"
                is_gun |= fields[1] == "gCVP"
                if fields[1].startswith("ammo") and state == "0":
                    depleted.append(tidy(fields[1]))
            else:
                drives |= "+ vca1" in fields[17]
                innermost = fields[16]
                if layer := self._layer(fields, state):
                    layers.append(layer)
        # A Gun that limbers has no picture of its own: its innermost layer has one for either way.
        picture = tidy(base[3], 200) or tidy(self.split(innermost, ",")[0], 200)
        is_gun |= bool(re.search("/guns?/", picture))
        return SavedPiece(
            tidy(base[4]), picture, tidy(place[3]), colors, drives, is_gun, tuple(layers), tuple(depleted)
        )

    def _layer(self, fields: list[str], state: str) -> Layer | None:
        """None if it is off."""
        if not (number := re.match("[1-9][0-9]{0,2}", state)):
            return None
        level = int(number[0])
        picture, name = ("".join(self.split(listed, ",")[level - 1 : level]) for listed in fields[16:18])
        return Layer(tidy(fields[4]), level, tidy(name.strip("+ ")), tidy(picture, 200))

    def _fields(self, text: str) -> list[str]:
        """Older versions have fewer."""
        return [*self.split(text, ";"), *[""] * 18]
