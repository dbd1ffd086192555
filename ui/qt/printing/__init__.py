"""Printing from the window: choosing, making the PDF in another process, the preview and the printer."""
