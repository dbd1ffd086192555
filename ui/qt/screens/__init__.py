"""The screens. Each turns a view and a size into placed faces."""
