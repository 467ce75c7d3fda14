"""Environments for learning: ``batch``, ``gymnasium``, ``pettingzoo`` and ``openspiel``."""
