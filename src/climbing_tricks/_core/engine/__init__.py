"""The part of playing a game that is the same in both games."""
