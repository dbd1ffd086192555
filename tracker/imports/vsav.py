"""The pieces of a VASSAL saved game. Nothing of a hidden piece, and no trait's state, leaves this module.

A save holds the hiding player's password, so no error quotes it either.
"""

import io
import lzma
import re
import zipfile
import zlib
from collections.abc import Iterator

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
class Piece:
    """A piece that both players see."""

    name: str
    picture: str
    gpid: str
    colors: str
    """The folder of its concealment counter's picture: whose it is, where its own picture is borrowed."""
    drives: bool
    """Whether it has a trait that only vehicles have."""


@frozen
class Save:
    pieces: tuple[Piece, ...]
    has_log: bool
    unreadable: bool
    """Whether some piece's traits and states did not pair up."""


def read_save(content: bytes, name: str) -> Save:
    text = _unscrambled(_saved_game(content, name), name).replace("\0", "")
    splitter = _Splitter(name)
    commands = list(splitter.commands(text))
    added = [command for command in commands if command.startswith("+/")]
    if not added and "begin_save" not in commands:
        raise GameError(f"{name} is damaged (it holds no saved game).")
    check_limit(len(added), MOST_PIECES, "pieces", f"{name} has")
    chains = [splitter.traits(command) for command in added]
    pieces = (splitter.piece(chain) for chain in chains if chain)
    return Save(tuple(filter(None, pieces)), any(command.startswith("LOG") for command in commands), not all(chains))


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
    if about.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):  # The others unpack without a bound.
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

    def piece(self, chain: _Chain) -> Piece | None:
        """None for a stack, and for whatever is hidden or concealed."""
        colors, drives = "", False
        for kind, state in chain[:-1]:
            tag = kind.partition(";")[0]
            if tag in ("hide", "conceal", "obs") and self.split(state, ";")[0] != "null":
                return None
            if tag == "conceal":
                colors = self._fields(kind)[2].partition("/")[0]
            elif tag in ("replace", "PROP"):
                drives |= self._fields(kind)[1] == ("Wreck" if tag == "replace" else "tankmod")
            elif tag == "emb2":
                drives |= "+ vca1" in self._fields(kind)[17]
        kind, state = chain[-1]
        base = self._fields(kind)
        if base[0] != "piece":
            return None
        return Piece(tidy(base[4]), tidy(base[3], 200), tidy(self._fields(state)[3]), colors, drives)

    def _fields(self, text: str) -> list[str]:
        """Older versions have fewer."""
        return [*self.split(text, ";"), *[""] * 18]
