"""Trains the networks of ``ExpertBot`` by self-play: ``python -m training``."""
