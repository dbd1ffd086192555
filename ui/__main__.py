"""`python -m ui` is the `afvcards` command."""

import sys

from ui.cli.main import main

sys.exit(main())
