"""A multiplayer table for Daifugō and Mighty, made to be copied. README.md is its map."""
