"""The attack page for infantry and mines against a vehicle."""
