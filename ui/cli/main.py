"""The `afvcards` command: turns failures into one sentence and an exit status."""

import gc
import sys
from collections.abc import Sequence
from pathlib import Path

from ui.cli.terminal import OutputFailed, plain_output


def main(argv: Sequence[str] | None = None) -> int:
    gc.disable()  # Garbage collection took 10% of start-up and freed little.
    try:
        with plain_output():
            return _run(sys.argv[1:] if argv is None else list(argv))
    finally:
        gc.enable()


def _run(argv: list[str]) -> int:
    from cards_data.base import CardError
    from tracker.errors import GameError, os_reason
    from ui.cli.parser import BadUsage, parse

    try:
        try:
            args = parse(argv)
            if args.command is None:
                from ui.qt.launch import launch

                return launch(Path(args.file) if args.file else None)
            from ui.cli.commands import HANDLERS

            gc.enable()
            HANDLERS[args.command](args)
        finally:
            sys.stdout.flush()
    except (BadUsage, CardError, GameError) as error:
        print(error, file=sys.stderr)
        return 2 if isinstance(error, BadUsage) else 1
    except OutputFailed as failed:
        if isinstance(failed.error, BrokenPipeError):  # As with `afvcards cards | head`.
            return 0
        print(f"The command was carried out, but its output was lost: {os_reason(failed.error)}.", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0
