"""What a rule of either game is written with, and how rules join into a set."""
