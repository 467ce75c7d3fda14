"""Cards, moves, events, texts and errors: the values that everything else is made of."""
