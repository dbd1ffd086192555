"""A Gun's panel, and what only Guns have: towing and their set-up."""
