"""The `afvcards` command: turns failures into one sentence and an exit status."""

import gc
import io
import os
import sys
from collections.abc import Sequence
from pathlib import Path


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # Garbage collection took 10% of start-up and freed little.
    from cards_data.base import CardError
    from tracker.errors import GameError
    from ui.cli.parser import BadUsage, parse

    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")  # A legacy console must not fail on "½".
    try:
        args = parse(sys.argv[1:] if argv is None else list(argv))
        if args.command is None:
            from ui.qt.launch import launch

            return launch(Path(args.file) if args.file else None)
        from ui.cli.commands import HANDLERS

        gc.enable()
        HANDLERS[args.command](args)
        sys.stdout.flush()
    except (BadUsage, CardError, GameError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, BadUsage) else 1
    except BrokenPipeError:
        # The pipe was closed, as with `afvcards cards | head`.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        return 130
    finally:
        gc.enable()
    return 0
