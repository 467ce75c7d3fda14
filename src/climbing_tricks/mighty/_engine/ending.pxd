cimport cython

from climbing_tricks._core.engine.agenda cimport conclude, perform_unattended, run_stage
from climbing_tricks._core.values.bits cimport count
from climbing_tricks._core.values.masks cimport mask
from climbing_tricks.mighty._engine.engine cimport Engine
from climbing_tricks.mighty._engine.position cimport Position

cpdef finish(Position position)
@cython.locals(engine=Engine)
cpdef settle(Position position, result, buried=*, counts=*)
@cython.locals(engine=Engine)
cpdef _score(Position position)
@cython.locals(engine=Engine)
cpdef score_points(Position position, points)
@cython.locals(engine=Engine, cards=mask)
cpdef points_of_side(Position position)
@cython.locals(engine=Engine)
cpdef result_of(Position position, points)
@cython.locals(engine=Engine)
cdef _conclude(Position position, outcome)
