"""To Hit and To Kill figures, and which of them a gun has."""
