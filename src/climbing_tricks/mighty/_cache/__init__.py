"""What is worked out once for a set of Mighty's rules. No rule of the game is in here."""
