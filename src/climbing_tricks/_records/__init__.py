"""Rule sets and games as data: rule files, the catalogue, rule sheets and saves."""
