from climbing_tricks._core.engine.position cimport Position
from climbing_tricks._core.engine.stage cimport Stage

cpdef run_agenda(Position position)
cpdef run_stage(Position position, Stage stage, player, then)
cpdef perform_then(Position position, effects, player, then)
cpdef perform_unattended(Position position, effects)
cpdef conclude(Position position, outcome, counts=*)
