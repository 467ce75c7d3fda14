"""Solving Mighty. `search.py` says how the files work together."""
