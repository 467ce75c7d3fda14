from climbing_tricks._core.engine.flow cimport advance
from climbing_tricks._core.engine.position cimport Position

cpdef Position advance_or_resign(Position before, move, chance)
