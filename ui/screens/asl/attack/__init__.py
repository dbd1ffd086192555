"""The attack page: firing, and being attacked."""
