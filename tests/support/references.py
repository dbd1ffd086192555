"""Other people's listings and real files, which some tests compare against. They are no part of the project."""

import os
from pathlib import Path

import pytest

_FOLDER = Path(os.environ.get("AFVCARDS_REFERENCES") or os.devnull)
LISTINGS = _FOLDER / "listings"
SAMPLES = _FOLDER / "imports" / "samples"

needs_listings = pytest.mark.skipif(not LISTINGS.is_dir(), reason="AFVCARDS_REFERENCES names no folder with listings")
needs_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="AFVCARDS_REFERENCES names no folder with real files")
