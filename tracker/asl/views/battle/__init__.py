"""What a side's battle sheet says: its force with states to tick, and its gunnery against the known enemy."""
