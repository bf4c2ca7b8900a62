"""Canfield solitaire.

docs/developers/python.md lists what is public. Everything else may change in any release.
"""

__all__ = ["__version__"]
__version__ = "3.0.0"
