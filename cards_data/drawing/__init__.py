"""Overhead line drawings and nationality symbols, as plain geometry that any renderer can draw."""
