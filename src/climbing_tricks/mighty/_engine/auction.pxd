cimport cython

from climbing_tricks._core.engine.agenda cimport run_stage
from climbing_tricks.mighty._engine.engine cimport Engine
from climbing_tricks.mighty._engine.position cimport Position

cpdef take_pass(Position position, player, move)
@cython.locals(engine=Engine)
cpdef take_bid(Position position, player, bid)
cdef _move_on(Position position, bidder)
