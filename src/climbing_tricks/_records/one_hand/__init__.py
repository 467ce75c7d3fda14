"""Views of a game that the library did not deal, which ``docs/one-hand.md`` describes.

Text and JSON are both cut into :mod:`moments`, which ``_core.following`` then follows in turn.
"""
