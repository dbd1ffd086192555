"""Views to PDF. Import from the modules (`from print.sheets import ...`): a bare `import print` hides the builtin."""

__all__: list[str] = []
