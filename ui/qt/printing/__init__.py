"""Printing from the window: making the PDF in another process, its preview, and the printer."""
