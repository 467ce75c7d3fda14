"""What users and rules see of Mighty: its moves, events, effects, states and hooks."""
