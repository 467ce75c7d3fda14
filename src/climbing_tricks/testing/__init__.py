"""Tools for testing rules and programs."""

from climbing_tricks.daifugo.starting import stage as daifugo_position

__all__ = ["daifugo_position"]
