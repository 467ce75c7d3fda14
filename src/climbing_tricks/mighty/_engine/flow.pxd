from climbing_tricks._core.values.masks cimport PlayedCards
from climbing_tricks.mighty._engine.position cimport Position
from climbing_tricks.mighty._engine.tricks cimport play_card

cpdef make_move(Position before, Position position, player, move)
