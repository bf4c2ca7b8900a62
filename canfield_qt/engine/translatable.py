"""Marks a sentence for Qt's translation tools, without importing Qt."""


def QT_TRANSLATE_NOOP(_context: str, text: str) -> str:
    return text
