from climbing_tricks._core.engine.agenda cimport conclude, perform_unattended
from climbing_tricks.daifugo._engine.position cimport Position

cpdef end_game(Position position, rule, order)
