"""What is worked out once for a set of Daifugō's rules. No rule of the game is in here."""
