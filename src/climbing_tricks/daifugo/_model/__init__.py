"""What users and rules see of Daifugō: its moves, events, effects, states and hooks."""
