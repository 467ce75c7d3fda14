"""All that the analysis needs from inside the engine."""
