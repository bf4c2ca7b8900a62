"""Canfield solitaire.

The public interface is the two commands and the file formats, listed in docs/reference.md.
Every module, class and function in this package is internal and may change in any release.
"""

__all__ = ["__version__"]
__version__ = "2.0.0"
