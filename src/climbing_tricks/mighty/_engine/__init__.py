"""Mighty as its rulebook has it. Start reading at ``flow.py``."""
