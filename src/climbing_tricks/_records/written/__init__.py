"""Games as text that people read and type, which ``docs/records.md`` describes.

Reading has two halves. :mod:`parsing` turns text into an :mod:`outline`, and plays nothing.
:mod:`replaying` then plays an outline under its rules. :mod:`writing` goes the other way.
"""
