"""Widgets that both dialogs and panels use."""
