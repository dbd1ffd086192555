"""How large a game, and a file to import, may be. Each limit is far above real use."""

from tracker.core.state import Game
from tracker.errors import GameError

LARGEST_FILE = 100_000_000
MOST_VEHICLES = 2_000
MOST_STEPS = 100_000

LARGEST_LIST = 1_000_000
"""Bytes of a typed list or a spreadsheet."""
MOST_LINES = 5_000
MOST_UNKNOWN = 200
"""Names in a list that match no vehicle."""
LARGEST_WORKBOOK = 5_000_000
"""Bytes of an .xlsx file when it is unpacked, pictures aside."""
MOST_SHEETS = 20
MOST_COLUMNS = 100
LARGEST_SCENARIO = 10_000_000
LARGEST_UNPACKED = 50_000_000
"""Bytes of a VASL save at each stage of unpacking."""
DEEPEST_NESTING = 300
MOST_PIECES = 50_000


def megabytes(size: int) -> str:
    """A size in bytes as whole megabytes: "100 MB"."""
    return f"{size // 10**6} MB"


def check_limit(count: int, most: int, things: str, subject: str) -> None:
    """`subject` begins the refusal: "x.afvgame has"."""
    if count > most:
        raise GameError(f"{subject} too many {things}: {count:,}, and the limit is {most:,}.")


def check_vehicles(game: Game, subject: str = "The game would have") -> None:
    """Raises GameError if the game has more than MOST_VEHICLES, counting Guns and hidden ones."""
    placed = {
        owner
        for layer in game.layers.values()
        for owner, parts in layer.items()
        if "place" in parts and owner.startswith(("vehicle:", "gun:"))
    }
    check_limit(len(placed), MOST_VEHICLES, "vehicles", subject)


def check_steps(count: int, subject: str = "The game would have") -> None:
    """Raises GameError if `count` is more than MOST_STEPS."""
    check_limit(count, MOST_STEPS, "steps", subject)
