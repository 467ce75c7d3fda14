"""The inner loops of the encoding, which read the engine's positions and are compiled with it."""
