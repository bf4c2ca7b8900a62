"""Canfield solitaire.

docs/python.md lists what is public. Everything else may change in any release.
"""

__all__ = ["__version__"]
__version__ = "2.0.0"
