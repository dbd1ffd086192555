"""Views to PDF. Import from the modules (`from print.sheets import ...`): a bare `import print` hides the builtin."""

import tracker  # noqa: F401  It keeps the released paths of this package working too.

__all__: list[str] = []
