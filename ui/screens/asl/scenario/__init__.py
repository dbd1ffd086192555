"""The scenario card, the panels of set-up, and the next scenario of a campaign."""
