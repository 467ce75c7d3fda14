"""Cards, rule sets, chance, errors and events: everything that knows neither game. Private."""
