"""Battle sheets: one side's force on the front of a sheet, and its gunnery on the back."""
