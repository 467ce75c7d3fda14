from climbing_tricks._core.engine.agenda cimport run_agenda
from climbing_tricks._core.engine.position cimport Position

cpdef moves_at(Position position)
cpdef bint is_legal(Position position, move) except -1
cpdef Position advance(Position before, move, chance)
