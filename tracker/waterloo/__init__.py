"""Avalon Hill's Waterloo: the turn, each side's combat factors, battle odds and a club's rulings."""
